import { askerOf, awaitsTeam, isIncognito, shownLinesOf, statedGoal } from '@checkrein/sdk/acts';
import { printable, shortened } from '@checkrein/sdk/printable';
import { sql } from 'kysely';
import { type ActionRow, actionRecord } from '../actions/action-row.ts';
import { overridesReviewer } from '../approvals/answer.ts';
import { approvalState } from '../approvals/wait.ts';
import { askBehind } from '../controls/grants.ts';
import { entryOf } from '../ledger/row.ts';
import { screenAndRecord } from '../privacy/screening.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type Card, type Choice, detailsOf, ROOM } from './card.ts';
import type { Channel } from './channel-table.ts';
import { takesAnswers } from './kinds.ts';
import { WORDS, type Words } from './words.ts';

const TAIL = 500;
const VERBS = { allow: '/approve', deny: '/deny', always: '/always' };

/** Both ends of a long act, since padding is the way to hide a command's end. */
function fitted(text: string): { act: string; leftOut: number } {
  const act = text.split('\n').map(printable).join('\n');
  if (act.length <= ROOM.act) return { act, leftOut: 0 };
  const head = act.slice(0, ROOM.act - TAIL).replace(/\p{Cs}$/u, '');
  const tail = act.slice(-TAIL).replace(/^\p{Cs}/u, '');
  return { act: `${head}\n[…]\n${tail}`, leftOut: act.length - head.length - tail.length };
}

/** What of the agent's text may leave for this channel. Without `act`, the call is withheld. */
async function screenedText(workspace: Workspace, { kind, language }: Channel, row: ActionRow) {
  const words = WORDS[language];
  const action = actionRecord(row);
  const screen = (text: string) =>
    screenAndRecord(
      workspace,
      { text, direction: 'outbound', tool: `chat:${kind}` },
      { agent: row.agent_id, session: row.session_id ?? undefined },
    );
  const shown = await screen(shownLinesOf(action).join('\n') || row.declared_goal);
  if (shown.decision === 'block') return { details: detailsOf([shown.text]) };
  const goal = statedGoal(action);
  const lines = [
    `${words.agent}: ${askerOf(action)}`,
    row.cwd && `${words.folder}: ${row.cwd}`,
    ...action.findings.map(({ rule, reason, subject }) => `[${rule}] ${reason}${subject ? ` (${subject})` : ''}`),
    ...(action.explanation?.[language] ?? []).map((line) => `→ ${line}`),
    goal && `${words.goal}: ${goal}`,
  ];
  const told = await screen(lines.flatMap((line) => (line ? line.replaceAll('\n', '\\n') : [])).join('\n'));
  return { ...fitted(shown.text), details: detailsOf(told.text.split('\n')) };
}

export async function requestCard(workspace: Workspace, channel: Channel, row: ActionRow, code: string): Promise<Card> {
  const words = WORDS[channel.language];
  const action = actionRecord(row);
  const { action_id, findings, not_shown, risk_score, approval_expires_at: expires_at } = action;
  const isSecret = isIncognito(row.session_id);
  const shown: Pick<Card, 'act' | 'details'> & { leftOut?: number } = isSecret
    ? {}
    : await screenedText(workspace, channel, row);
  const { act, details, leftOut = 0 } = shown;
  const high_risk = findings.some((finding) => finding.high_risk);
  const whole = act !== undefined && leftOut === 0 && not_shown.length === 0;
  const mayLast = whole && !high_risk && (await askBehind(workspace.store, action_id))?.profile.offers.length;
  const mayApprove = act !== undefined && !awaitsTeam(action);
  const choices: Choice[] = !mayApprove ? ['deny'] : mayLast ? ['allow', 'deny', 'always'] : ['allow', 'deny'];
  const isChat = takesAnswers(channel.kind);
  const notes = [
    act === undefined && (isSecret ? words.incognito : words.withheld),
    awaitsTeam(action) && words.awaitsTeam,
    leftOut > 0 && words.cut(leftOut),
    not_shown.length > 0 && words.partlySent,
    overridesReviewer(row) && words.overrides,
    expires_at && words.expires(expires_at.slice(0, 16).replace('T', ' ')),
    isChat && mayApprove && words.howToAnswer,
  ];
  return {
    title: (high_risk ? words.asksHighRisk : words.asks)(code),
    tone: 'waiting',
    act,
    details,
    notes: notes.flatMap((note) => note || []),
    // A button sends what a person could type.
    buttons: isChat
      ? choices.map((choice) => ({ choice, label: words[choice], value: `${VERBS[choice]} ${code}` }))
      : [],
    event: { type: 'approval.requested', action_id, high_risk, risk_score, expires_at, whole },
  };
}

export function outcomeOf(row: ActionRow): keyof Words['outcomes'] {
  if (row.approved_by) return row.original_act ? 'edited' : 'approved';
  if (row.denied_by) return 'denied';
  return approvalState(row) === 'expired' ? 'expired' : 'cancelled';
}

async function answererOf({ store }: Workspace, { action_id, approved_by, denied_by }: ActionRow) {
  if (!approved_by && !denied_by) return undefined;
  const entry = await store.db
    .selectFrom('ledger_entries')
    .selectAll()
    .where((is) => is.and({ workspace_id: store.workspace, ask_key: action_id, kind: 'answer' }))
    // Ordered by the bare column, SQLite would walk the whole ledger by time.
    .orderBy(sql`at || ''`, 'desc')
    .executeTakeFirst();
  return entry && entryOf(entry).by?.name;
}

/** The request's card once nobody can answer it. `row` is missing if the action is no longer kept. */
export async function closedCard(workspace: Workspace, words: Words, open: Card, code: string, row?: ActionRow) {
  const outcome = row ? outcomeOf(row) : 'expired';
  const by = row && (await answererOf(workspace, row));
  return {
    title: words.closed(words.outcomes[outcome], code),
    tone: row?.approved_by ? 'allowed' : 'refused',
    act: open.act,
    details: [...(by ? [`${words.answeredBy}: ${shortened(by, 40)}`] : []), ...(open.details ?? [])],
    event: { type: 'approval.closed', action_id: open.event?.action_id, outcome, by },
  } satisfies Card;
}
