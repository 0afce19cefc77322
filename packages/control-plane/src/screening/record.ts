import { type Decision, type Finding, STRICTNESS } from '@checkrein/hooks-core';
import { draftEntry } from '../ledger/draft.ts';
import type { Draft, Entry } from '../ledger/entry.ts';

/** Content that was checked, rather than a call. */
export interface Screening extends Pick<Entry, 'agent'>, Partial<Pick<Entry, 'session' | 'cwd' | 'project' | 'note'>> {
  /** The kind of content: `tool-output`, `prompt`, `rule-file`, `skill`, `package`, `url`. */
  what: string;
  /** Which one: a command, path, name or URL. Never the content itself. */
  source: string;
  /** By default the strictest finding's. */
  decision?: Decision;
  findings: (Omit<Finding, 'layer'> & Partial<Pick<Finding, 'layer'>>)[];
}

/** Nobody is asked about content, so an ask withholds it. */
export function contentDecision(findings: Screening['findings']): Decision {
  const counted = findings.filter(({ observed }) => !observed);
  return counted.some(({ decision }) => STRICTNESS[decision] > STRICTNESS.warn)
    ? 'deny'
    : counted.length > 0
      ? 'warn'
      : 'allow';
}

/** Puts a screening on the ledger, redacted. `records` is a guard's records or a ledger. */
export async function recordScreening(
  records: { append(draft: Draft): Promise<void> },
  { what, source, session = '', cwd = '', decision, findings, ...rest }: Screening,
): Promise<Entry> {
  const ordered = findings
    .map((finding): Finding => ({ layer: 'built-in', ...finding }))
    .sort((a, b) => STRICTNESS[b.decision] - STRICTNESS[a.decision]);
  const entry = draftEntry({
    ...rest,
    kind: 'screening',
    session,
    cwd,
    tool: what,
    input: source,
    decision: decision ?? ordered[0]?.decision ?? 'allow',
    findings: ordered,
  });
  await records.append(entry);
  return entry;
}
