import { setTimeout as sleep } from 'node:timers/promises';
import { asksTeam } from '@checkrein/sdk/acts';
import type { ActionRecord, TeamAnswer } from '@checkrein/sdk/wire';
import { actionsIn, storedAction } from '../actions/action-table.ts';
import { cancelUnclaimed } from '../actions/cancel.ts';
import { answerRequest } from '../approvals/answer.ts';
import { askBehind } from '../controls/grants.ts';
import { log } from '../daemon/log.ts';
import { ApiError } from '../http/api-error.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { Link } from './link-file.ts';
import { whyStays } from './outbox.ts';
import { cannotAsk, isTeamRequest, reachOf, TEAM_SIGNER } from './ownership.ts';
import { callTeam, Refusal } from './team-server.ts';

/** For all tries together. */
const DELIVERY_MS = 2000;
const RETRY_MS = 100;

/** The team's requests that wait for an answer, or hold one that is unused. */
async function openRequests({ store }: Workspace) {
  const open = actionsIn(store)
    .where('status', 'in', ['pending_approval', 'running'])
    .where('retry_key', 'is not', null);
  return (await open.where('execution_attempt_id', 'is', null).execute()).filter(isTeamRequest);
}

export async function cancelTeamRequests(workspace: Workspace, why: string): Promise<void> {
  for (const { action_id } of await openRequests(workspace))
    await cancelUnclaimed(workspace, action_id, 'team', cannotAsk(why));
}

/**
 * A team's ask is held in the laptop's inbox like any other, whichever entrance it came by.
 * This sends it to the server, and gives the server's answer to the inbox, which lets the call through once.
 */
export class TeamAsks {
  /** The requests that the server has, and has not answered. */
  readonly waiting = new Set<string>();

  constructor(
    private readonly workspace: Workspace,
    private readonly link: Link,
    private readonly onSent: () => void,
  ) {}

  async follow(stopped: AbortSignal): Promise<void> {
    const unsubscribe = this.workspace.events.subscribe(({ name, data }) => {
      const action = data as ActionRecord;
      const isHeld = name.startsWith('action.') && action.status === 'pending_approval';
      if (name === 'action.created' && isHeld && asksTeam(action.findings)) this.forward(action).catch(log);
      if (name === 'action.updated' && !isHeld) this.waiting.delete(action.action_id);
    });
    stopped.addEventListener('abort', unsubscribe);
    for (const { action_id, status } of await openRequests(this.workspace))
      if (status === 'pending_approval') this.waiting.add(action_id);
  }

  async apply({ id, state, by, reasoning, command }: TeamAnswer): Promise<void> {
    if (!this.waiting.has(id)) return;
    try {
      if (state === 'closed') await this.cancel(id, by);
      else {
        const act = command === undefined ? undefined : ({ kind: 'shell', command } as const);
        const decision = state === 'approved' ? 'allow' : 'deny';
        await answerRequest(this.workspace, { id: TEAM_SIGNER + by, name: by }, id, { decision, reasoning, act });
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if ((await storedAction(this.workspace.store, id))?.status === 'pending_approval')
        await this.cancel(id, `its answer cannot be used here: ${error.message}`);
    }
    this.waiting.delete(id);
  }

  private cancel(id: string, why: string) {
    return cancelUnclaimed(this.workspace, id, 'team', cannotAsk(why));
  }

  private async forward(action: ActionRecord): Promise<void> {
    const obstacle = await this.deliver(action).catch((error) => `the request could not be sent: ${error.message}`);
    if (obstacle) await this.cancel(action.action_id, obstacle);
    else {
      this.waiting.add(action.action_id);
      this.onSent();
    }
  }

  /** Returns why the team does not have the request. */
  private async deliver(action: ActionRecord): Promise<string | undefined> {
    const { workspace, link } = this;
    const { action_id: id, act, declared, declared_goal, explanation } = action;
    const entry = await askBehind(workspace.store, id);
    if (!entry) throw new Error('its ledger entry is missing');
    const request = { ...declared, act: act ?? undefined, declared_goal, explanation };
    const isCut = link.excluded.length > 0 && entry.truncated && 'truncated' in Object(act?.arguments);
    const secrecy = isCut
      ? 'it is too long to search for excluded folders'
      : await whyStays(workspace, link, entry, request);
    if (secrecy) return `${secrecy}, so nothing of it may leave this laptop`;
    const { obstacle } = reachOf(workspace);
    if (obstacle) return obstacle;
    const body = { id, entry: JSON.stringify(entry), request: JSON.stringify(request) };
    for (const deadline = performance.now() + DELIVERY_MS; ; await sleep(RETRY_MS)) {
      try {
        await callTeam(link, 'ask', body, { timeoutMs: Math.ceil(deadline - performance.now()) });
        return undefined;
      } catch (error) {
        if (error instanceof Refusal) return `its server refuses the request: ${error.message}`;
        if (deadline - performance.now() < 3 * RETRY_MS) return unreachable(link, error);
      }
    }
  }
}

export const unreachable = ({ url }: Link, error: unknown): string =>
  `its server at ${url} cannot be reached (${(error as Error).message})`;
