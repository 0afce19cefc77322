import type { Language } from '@checkrein/hooks-core';
import { askerOf, awaitsTeam, shownLinesOf, statedGoal } from '@checkrein/sdk/acts';
import type { ActionRecord } from '@checkrein/sdk/wire';
import { localTime } from '../ledger/entry.ts';
import type { Palette } from '../report/palette.ts';
import { printable, shortened } from '../report/printable.ts';

const MAX_SHOWN = 10_000;
const GENERATED_ID = /^act_([\da-f]{8})-[\da-f-]{27}$/;

const shortId = ({ action_id }: ActionRecord): string => printable(GENERATED_ID.exec(action_id)?.[1] ?? action_id);

/** A request, with all that its approver must know. Each line of the agent's text is marked as such. */
export function describeRequest(request: ActionRecord, palette: Palette, language: Language): string {
  const { cwd, findings, risk_score, approval_expires_at } = request;
  const goal = statedGoal(request);
  const text = shownLinesOf(request).join('\n');
  const lines = [
    `${palette.bold(shortId(request))}  ${shortened(askerOf(request), 120)} asks${cwd ? ` in ${printable(cwd)}` : ''}`,
    ...(text ? text.slice(0, MAX_SHOWN).split('\n') : []).map(
      (line) => `${palette.dim('│')} ${palette.bold(printable(line))}`,
    ),
    text.length > MAX_SHOWN && palette.deny(`${text.length - MAX_SHOWN} more characters are shown only with --json.`),
    ...request.not_shown.map((omission) => palette.deny(`${printable(omission)} An approval covers that too.`)),
    goal && `Goal: ${printable(goal)} (${printable(request.action_type)})`,
    ...(request.explanation?.[language] ?? []).map((line) => `→ ${printable(line)}`),
    ...findings.map(({ rule, reason, subject, high_risk }) => {
      const name = palette.ask(`[${printable(rule)}${high_risk ? ', high risk' : ''}]`);
      return `${name} ${printable(reason)}${subject ? ` (${shortened(subject, 200)})` : ''}`;
    }),
    awaitsTeam(request) && "This waits in your team's inbox. Here you can only deny it.",
    palette.dim(`Risk ${risk_score} of 100. Expires ${localTime(approval_expires_at ?? '')}.`),
  ];
  return `${lines.filter(Boolean).join('\n  ')}\n`;
}

export function describeAnswer(answered: ActionRecord, palette: Palette): string {
  const id = shortId(answered);
  if (!answered.approved_by) return `${palette.deny('Denied')} ${id}.\n`;
  if (!answered.original_act) return `${palette.allow('Approved')} ${id}. It may run once.\n`;
  const asks = answered.findings.map(
    ({ rule, reason }) => `  It still meets [${printable(rule)}]: ${printable(reason)}\n`,
  );
  return `${palette.allow('Approved')} ${id} as edited. The edited call may run once.\n${asks.join('')}`;
}
