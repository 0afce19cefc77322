import { type Call, type Decision, type Judgement, redactJson, type WebhookAnswer } from '@checkrein/hooks-core';
import { DECISIONS, declaredContext } from '@checkrein/hooks-core/policy';
import { WIRE_DECISIONS, wireFindings } from '@checkrein/sdk/acts';
import { wireDecisionSchema } from '@checkrein/sdk/wire';
import type { Machine } from '@checkrein/sdk/world';
import * as z from 'zod';
import { inputOf } from '../ledger/draft.ts';
import { fetchFrom, type Sender } from '../outbound/outbound.ts';

const MAX_REASON = 400;

const lines = z.array(z.string()).catch([]);
const answer = z.object({
  decision: wireDecisionSchema,
  reason: z.string().catch(''),
  reasons: lines,
  warnings: lines,
});

/** What a webhook is told of a call, redacted. */
export function webhookEvent(workspace: string | undefined, call: Call, { verdict, risk }: Judgement): string {
  const findings = wireFindings(verdict.findings);
  const reasonsIf = (isWarning: boolean) =>
    findings.filter(({ decision }) => (decision === 'warn') === isWarning).map(({ reason }) => reason);
  const context = {
    ...declaredContext(call),
    action_type: call.intent?.type ?? risk().type,
    risk_score: risk().score,
    tool_name: call.tool,
    input: inputOf(call.action),
    cwd: call.cwd,
  };
  return JSON.stringify({
    event: 'guard.evaluation',
    org_id: workspace,
    timestamp: new Date().toISOString(),
    context: redactJson(context),
    preliminary_decision: WIRE_DECISIONS[verdict.decision],
    matched_policies: findings.map(({ rule }) => rule),
    reasons: reasonsIf(false),
    warnings: reasonsIf(true),
  });
}

/** Any failure to get a decision counts as a timeout. */
export async function askWebhook(
  machine: Machine,
  { url, timeout_ms: timeoutMs, on_timeout }: { url: string; timeout_ms: number; on_timeout: Decision },
  body: string,
  sender?: Sender,
): Promise<WebhookAnswer> {
  try {
    const headers = { 'content-type': 'application/json' };
    const { status, text } = await fetchFrom(machine, { url, method: 'POST', headers, body, timeoutMs }, sender);
    if (status >= 300) throw new Error(`status ${status}`);
    const { data } = answer.safeParse(JSON.parse(text));
    if (!data) throw new Error('the reply holds no decision');
    const reason = [data.reason, ...data.reasons, ...data.warnings].filter(Boolean).join('; ');
    return { decision: DECISIONS[data.decision], reason: reason.slice(0, MAX_REASON) };
  } catch (error) {
    return { decision: on_timeout, reason: `it failed: ${(error as Error).message}` };
  }
}
