import type { WireFinding } from '@checkrein/sdk/wire';
import { useMessages } from '../i18n/i18n.ts';
import { Code, Untrusted } from '../ui/code.tsx';
import { Notice } from '../ui/states.tsx';
import { messages } from './messages.ts';

/** Each rule that objects, once, with what it objects to and the safer way. */
export function Findings({ findings }: { findings: WireFinding[] }) {
  const byRule = new Map<string, WireFinding[]>();
  for (const finding of findings) {
    const key = `${finding.rule} ${finding.reason}`;
    byRule.set(key, [...(byRule.get(key) ?? []), finding]);
  }
  return (
    <ul className="findings">
      {[...byRule].map(([key, alike]) => {
        const { rule, reason, instead } = alike[0] as WireFinding;
        const subjects = [...new Set(alike.flatMap(({ subject }) => subject ?? []))];
        return (
          <li key={key}>
            <Untrusted text={reason} /> {instead && <span className="muted">{instead}</span>}
            <div className="muted">
              <Code text={[rule, ...subjects].join(' · ')} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** What the caller left out of the act that it sent. */
export function Omissions({ omissions }: { omissions: string[] }) {
  const t = useMessages(messages);
  return omissions.map((omission) => (
    <Notice key={omission} tone="danger">
      {omission} {t.coversUnseen}
    </Notice>
  ));
}
