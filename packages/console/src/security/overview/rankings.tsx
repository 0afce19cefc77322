import type { SecurityStatistics } from '@checkrein/sdk/wire';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { withQuery } from '../../api/client.ts';
import { BarRow } from '../../charts/bars.tsx';
import { useKinds } from '../../decisions/kinds.ts';
import { useFormats } from '../../i18n/formats.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { DECISION_TONES } from '../../ui/badge.tsx';
import { Code, Untrusted } from '../../ui/code.tsx';
import { Card } from '../../ui/layout.tsx';
import { DECISIONS, sumOf, totalOf } from './decisions.ts';
import { messages } from './messages.ts';

const TOP_KINDS = 7;

function Ranking({ title, children }: { title: string; children: ReactNode[] }) {
  const t = useMessages(messages);
  return (
    <Card title={title}>
      {children.length > 0 ? <ul className="stack">{children}</ul> : <p className="muted">{t.nothingYet}</p>}
    </Card>
  );
}

const Figure = ({ note, children }: { note?: string | false; children: ReactNode }) => (
  <>
    {note && <span className="muted">{note} · </span>}
    {children}
  </>
);

const decisionsWith = (filter: { kind: string } | { agent: string }) =>
  withQuery('/decisions', { ...filter, hours: 24 });

export function Kinds({ kinds }: SecurityStatistics) {
  const t = useMessages(messages);
  const { number } = useFormats();
  const shownAs = useKinds();
  const rest = kinds.length > TOP_KINDS ? kinds.slice(TOP_KINDS - 1) : [];
  const rows = kinds.slice(0, kinds.length - rest.length).map((one) => ({ ...one, ...shownAs(one.kind) }));
  if (rest.length > 0) {
    const count = rest.reduce((sum, one) => sum + one.count, 0);
    rows.push({ kind: rest.map(({ kind }) => kind).join(), count, label: t.otherKinds(rest.length), tone: 'neutral' });
  }
  const whole = Math.max(...rows.map(({ count }) => count));
  return (
    <Ranking title={t.kinds}>
      {rows.map(({ kind, count, label, tone }) => (
        <BarRow
          key={kind}
          name={<Link href={decisionsWith({ kind })}>{label}</Link>}
          figure={number(count)}
          parts={[[tone, count]]}
          whole={whole}
        />
      ))}
    </Ranking>
  );
}

export function Agents({ agents }: SecurityStatistics) {
  const t = useMessages(messages);
  const { number } = useFormats();
  const whole = Math.max(...agents.map(totalOf));
  return (
    <Ranking title={t.agents}>
      {agents.map(({ agent, ...counts }) => (
        <BarRow
          key={agent}
          name={
            <Link href={decisionsWith({ agent })}>
              <Untrusted text={agent || '–'} />
            </Link>
          }
          figure={
            <Figure note={counts.ask + counts.deny > 0 && t.stopped(number(counts.ask + counts.deny))}>
              {number(totalOf(counts))}
            </Figure>
          }
          parts={DECISIONS.map((name) => [DECISION_TONES[name], counts[name]])}
          whole={whole}
        />
      ))}
    </Ranking>
  );
}

export function Addresses({ addresses }: SecurityStatistics) {
  const t = useMessages(messages);
  const { number } = useFormats();
  const rows = addresses.map((row) => ({ ...row, failed: row.wrong_keys + row.failed_sign_ins }));
  const whole = Math.max(...rows.map(({ accepted, failed }) => accepted + failed));
  return (
    <Ranking title={t.addresses}>
      {rows.map(({ address, accepted, failed }) => (
        <BarRow
          key={address}
          name={<Code text={address} />}
          figure={<Figure note={failed > 0 && t.failures(number(failed))}>{number(accepted + failed)}</Figure>}
          parts={[
            ['neutral', accepted],
            ['danger', failed],
          ]}
          whole={whole}
        />
      ))}
    </Ranking>
  );
}

export function Outcomes({ hours, kinds, requests }: SecurityStatistics) {
  const t = useMessages(messages);
  const { number } = useFormats();
  const calls = sumOf(hours);
  const of = (...names: string[]) =>
    kinds.reduce((sum, { kind, count }) => sum + (names.includes(kind) ? count : 0), 0);
  const rows: [name: string, good: number, bad: number][] = [
    [t.passed, calls.allow + calls.warn, calls.ask + calls.deny],
    [t.approved, of('approved', 'override-once', 'edited'), of('denied', 'timed-out')],
    [t.completed, of('completed'), of('failed', 'abandoned')],
    [t.signedIn, of('signed-in'), requests.failed_sign_ins],
    [t.accepted, requests.accepted, requests.wrong_keys],
  ];
  return (
    <Ranking title={t.outcomes}>
      {rows.map(([name, good, bad]) => (
        <BarRow
          key={name}
          name={name}
          figure={
            good + bad > 0 ? (
              // Rounded down, so that 100% means no failure.
              <Figure note={t.partOf(number(good), number(good + bad))}>
                {Math.floor((100 * good) / (good + bad))}%
              </Figure>
            ) : (
              <span className="muted">{t.none}</span>
            )
          }
          parts={[
            ['success', good],
            ['danger', bad],
          ]}
          whole={good + bad}
        />
      ))}
    </Ranking>
  );
}
