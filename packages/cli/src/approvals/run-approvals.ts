import { withText } from '@checkrein/sdk/acts';
import { type AdminOptions, adminClient } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import { languageAt } from '../policy/workplace.ts';
import { paletteFor } from '../report/palette.ts';
import { jsonLine } from '../report/printable.ts';
import { describeAdvice, runAlways } from './always.ts';
import { runInbox } from './inbox.ts';
import { findRequest, pendingRequests } from './pending.ts';
import { describeAnswer, describeRequest } from './request-text.ts';

/** Hosts set these for the commands that their agents run. An agent may list requests, and some have a terminal. */
const AGENT_MARKS = [
  'AI_AGENT',
  'CLAUDECODE',
  'CODEX_THREAD_ID',
  'CODEX_SANDBOX',
  'GEMINI_CLI',
  'QWEN_CODE',
  'OPENCODE',
  'CURSOR_AGENT',
  'COPILOT_CLI',
  'CLINE_ACTIVE',
  'OPENCLAW_SHELL',
];

const isTerminal = (stream: object) => 'isTTY' in stream && stream.isTTY === true;

export async function runApprovals(context: Context, options: AdminOptions & { list: boolean }): Promise<void> {
  const client = await adminClient(context, options);
  if (!options.json && !options.list && isTerminal(context.stdin) && isTerminal(context.stdout)) {
    const mark = AGENT_MARKS.find((name) => context.env[name]);
    if (!mark) return runInbox(context, client);
    context.stderr.write(`${mark} is set, so this is an agent's terminal. Answer from a terminal of your own.\n`);
  }
  const approvals = await pendingRequests(client);
  const language = await languageAt(context);
  const listed = approvals.map((request) => describeRequest(request, paletteFor(context), language)).join('\n');
  const advice = '\nAnswer with "checkrein approve ID" or "checkrein deny ID".\n';
  context.stdout.write(
    options.json ? jsonLine({ approvals }) : listed ? listed + advice : 'Nothing waits for approval.\n',
  );
}

export async function runAnswer(
  context: Context,
  decision: 'allow' | 'deny',
  options: AdminOptions & { id: string; reason?: string; edit?: string; always?: string },
): Promise<void> {
  const client = await adminClient(context, options);
  if (options.always !== undefined) return runAlways(context, client, { ...options, always: options.always });
  const request = await findRequest(client, options.id);
  const act = options.edit === undefined ? undefined : withText(request.act, options.edit);
  const { action } = await client.approvals.answer(request.action_id, { decision, act, reasoning: options.reason });
  context.stdout.write(options.json ? jsonLine(action) : describeAnswer(action, paletteFor(context)));
  if (!options.json) context.stdout.write(describeAdvice(await client.approvals.offer(action.action_id)));
}
