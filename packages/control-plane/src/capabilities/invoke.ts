import { exactHash, isIncognito } from '@checkrein/sdk/acts';
import type { Invocation, InvokeRequest, SecretTerms } from '@checkrein/sdk/wire';
import { reportOutcome, updateAction } from '../actions/outcome.ts';
import { log } from '../daemon/log.ts';
import type { Caller } from '../guard/propose.ts';
import { NOT_RECORDED } from '../incognito/entries.ts';
import { recordUse } from '../vault/release.ts';
import { domainFault } from '../vault/terms.ts';
import { Vault } from '../vault/vault.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { admit, takenElsewhere } from './admission.ts';
import { type CapabilityRow, capabilityTable, definitionOf, openForMs } from './capability-table.ts';
import type { Fields } from './mapping.ts';
import { type Prepared, prepare, secretsNamedBy } from './prepare.ts';
import { inputOf, proposalFor } from './proposal.ts';
import { refusal } from './refusal.ts';
import { findReply, type InvokeReply, saveReply } from './replies.ts';
import { type Sent, send } from './send.ts';

const LEASE_MARGIN_SECONDS = 60;

/** Longer than every attempt and pause together. After it, a call that left no outcome is unknown. */
function leaseSeconds({ timeout_ms, retry_policy: { max_retries, max_delay_ms } }: Invocation): number {
  return Math.ceil((timeout_ms + max_retries * (timeout_ms + max_delay_ms)) / 1000) + LEASE_MARGIN_SECONDS;
}

/** @throws a 403 if a secret is bound to other domains than the endpoint's. */
async function withSecrets(
  workspace: Workspace,
  invocation: Invocation,
  input: Fields,
  who: { agent: string; session?: string },
): Promise<Prepared> {
  const vault = new Vault(workspace);
  const secrets = new Map<string, string>();
  const terms = new Map<string, SecretTerms>();
  for (const name of secretsNamedBy(invocation)) {
    const found = await vault.find(name, who.agent);
    if (!found) continue;
    secrets.set(name, await found.value());
    terms.set(name, found.terms);
  }
  const prepared = prepare(invocation, input, secrets);
  const fault = [...terms].map(([name, its]) => domainFault(name, its, prepared.request.url)).find(Boolean);
  if (!fault) return prepared;
  await recordUse(workspace, who, prepared.shown.url, fault);
  throw refusal(403, 'auth_not_configured', `${fault}.`);
}

function refuseIfBroken(row: CapabilityRow, now: Date): void {
  const wait = openForMs(row, now);
  if (wait === 0) return;
  const message = `The last ${row.failures} calls failed. Calls resume in ${Math.ceil(wait / 1000)} seconds.`;
  throw refusal(503, 'circuit_breaker_open', message, {
    consecutive_failures: row.failures,
    retry_after_ms: wait,
    retry_safe: true,
  });
}

/** Stores the outcome, and returns the reply that tells of it. */
async function conclude(
  workspace: Workspace,
  { principal }: Caller,
  action_id: string,
  sent: Sent,
  elapsed_ms: number,
): Promise<InvokeReply> {
  const { state, attempts } = sent;
  const told = state === 'completed' ? { summary: JSON.stringify(sent.result) } : { error_message: sent.message };
  const { security } = await reportOutcome(workspace, principal, action_id, { status: state, ...told });
  const retry_metadata = attempts > 1 ? { total_attempts: attempts, retried: true } : undefined;
  const common = { action_id, execution_state: state, elapsed_ms, governed: true, retry_metadata };
  if (state === 'completed') return { status: 200, body: { success: true, ...common, result: sent.result, security } };
  const { error, message, retrySafe } = sent;
  return {
    status: error === 'capability_timeout' ? 504 : 502,
    body: { success: false, error, message, ...common, retry_safe: retrySafe },
  };
}

function outcomeLost(action_id: string): InvokeReply {
  const message =
    'The call may have been made, but its outcome could not be stored. Check the service before you try again.';
  return {
    status: 500,
    body: {
      success: false,
      error: 'execution_outcome_unknown',
      action_id,
      message,
      execution_state: 'unknown',
      retry_safe: false,
    },
  };
}

/** Guard, approval, claim, call, outcome. `rawBody` is the request as it was sent, with the input's own spelling. */
export async function invoke(
  workspace: Workspace,
  caller: Caller,
  row: CapabilityRow,
  request: InvokeRequest & { agent_id: string },
  rawBody: Fields,
): Promise<InvokeReply> {
  const definition = definitionOf(row);
  const { invocation_schema: invocation, source_type, pricing } = definition;
  if (source_type !== 'http_api' || !invocation)
    throw refusal(400, 'not_invocable', `A ${source_type} capability cannot be invoked.`);
  const { agent_id, idempotency_key } = request;
  const input = await inputOf(rawBody, invocation);
  const key = idempotency_key && exactHash([idempotency_key, agent_id, row.id, input]);
  const earlier = key && (await findReply(workspace, key));
  if (earlier) return earlier;

  refuseIfBroken(row, workspace.now());
  const prepared = await withSecrets(workspace, invocation, input, { agent: agent_id, session: request.session_id });
  const id = await admit(
    workspace,
    caller,
    proposalFor(definition, request, input, prepared),
    leaseSeconds(invocation),
  );
  if (typeof id !== 'string') return id;
  // The action may have been opened under another key, and this one must not open a second.
  if (key) await saveReply(workspace, key, takenElsewhere(id));

  const start = performance.now();
  let reply = outcomeLost(id);
  try {
    const sent = await send(workspace.guard.machine, invocation, prepared, id, {
      records: workspace.ledger,
      agent: agent_id,
      session: request.session_id,
    });
    const duration_ms = Math.round(performance.now() - start);
    reply = await conclude(workspace, caller, id, sent, duration_ms);
    const bare = { success: reply.body.success, action_id: id, result: null, message: NOT_RECORDED };
    if (key) await saveReply(workspace, key, isIncognito(request.session_id) ? { ...reply, body: bare } : reply);
    await capabilityTable(workspace).noteCall(row.id, sent.isOutage);
    const cost_estimate = sent.state === 'completed' ? pricing.estimated_cost_usd : undefined;
    await updateAction(workspace, caller.principal, id, { duration_ms, cost_estimate });
  } catch (error) {
    log(error);
  }
  return reply;
}
