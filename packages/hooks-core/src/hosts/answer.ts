import { counts, type Finding, type Verdict } from '../decision/verdict.ts';
import { undoIdOf } from '../undo/cover.ts';
import type { HookAnswer } from './host.ts';

export const NO_OBJECTION: HookAnswer = { decision: 'allow', message: '' };

const OPENINGS = { warn: 'Checkrein warns', ask: 'Checkrein needs your approval', deny: 'Checkrein denied this' };
const MAX_FINDINGS = 3;
// The host shows the message in a terminal, and a subject is the agent's own text.
const UNPRINTABLE = /[\p{Cc}\p{Cf}]+/gu;

function describe({ rule, reason, subject, script, instead }: Finding): string {
  const parts = [`[${rule}]`, reason, subject && `(${subject}${script ? `, in ${script}` : ''})`, instead];
  return parts.filter(Boolean).join(' ').replace(UNPRINTABLE, ' ');
}

/** What the person and the agent are told about the verdict on ledger entry `id`. */
export function answerFor({ decision, findings }: Verdict, id: string): HookAnswer {
  const undoId = undoIdOf(findings);
  const saved =
    undoId && `Checkrein saved what this deletes. The user can bring it back with: checkrein undo ${undoId}`;
  if (decision === 'allow') return saved ? { decision: 'warn', message: saved } : NO_OBJECTION;
  const lines = [...new Set(findings.filter(counts).map(describe))].slice(0, MAX_FINDINGS);
  if (saved) lines.push(saved);
  return { decision, message: `${OPENINGS[decision]}: ${lines.join('\n')}\nDetails: checkrein why ${id}` };
}
