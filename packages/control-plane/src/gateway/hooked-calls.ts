import { type Call, type Grant, isWithin } from '@checkrein/hooks-core';
import { exactHash } from '@checkrein/sdk/acts';
import type { GatewayRun } from '@checkrein/sdk/local';
import { RecentMap } from '@checkrein/sdk/world';
import { HOUR_MS } from '../storage/times.ts';

const MAX_TOOLS = 5000;
const MAX_FOLDERS = 50;
const MAX_CALLS = 500;

/** Hosts respell and join the names of servers and tools, and add a subagent's type to their own. */
const toolKey = (agent: string, server: string, tool: string) =>
  `${agent.split('/')[0]}\n${server}_${tool}`.replace(/[^a-z\d\n]/gi, '_');

const callKey = ({ agent, action }: Call) =>
  action.kind === 'mcp' ? toolKey(agent, action.server, action.tool) + exactHash(action.input ?? {}) : '';

/** What a host's hook and its gateway tell each other, so that a call that meets both asks once. */
export class HookedCalls {
  private readonly hints = new RecentMap<string, Call['hint']>(MAX_TOOLS);
  /** Where each agent's gateways run. Another project may have a server of the same name, without one. */
  private readonly served = new RecentMap<string, Set<string>>(MAX_TOOLS);
  /** When each call was put to the person, or to the team. */
  private readonly asked = new RecentMap<string, { at: number; team: boolean }>(MAX_CALLS);

  noteHint({ agent, name: server, cwd }: GatewayRun, tool: string, hint: Call['hint']): void {
    const folders = this.served.obtain(toolKey(agent, server, tool), () => new Set());
    if (folders.size < MAX_FOLDERS) folders.add(cwd);
    this.hints.set(toolKey(agent, server, tool), hint);
  }

  /** Whether the call passes a gateway, which then draws the boundary and restores placeholders. */
  passesGateway({ agent, action, cwd }: Call): boolean {
    const folders = action.kind === 'mcp' && this.served.get(toolKey(agent, action.server, action.tool));
    return !!folders && [...folders].some((folder) => isWithin(cwd, folder));
  }

  /** A hook's payload has no annotations. With the gateway's, the host's own prompt can ask about them. */
  withHint(call: Call): Call {
    const { agent, action } = call;
    return action.kind === 'mcp' ? { ...call, hint: this.hints.get(toolKey(agent, action.server, action.tool)) } : call;
  }

  /** `needsPerson` says that the host runs the call only if a person agrees, or has agreed. */
  noteAnswer(call: Call, needsPerson: boolean, team: boolean): void {
    if (call.action.kind !== 'mcp') return;
    if (needsPerson) this.asked.set(callKey(call), { at: Date.now(), team });
    else if (this.asked.size > 0) this.asked.delete(callKey(call));
  }

  /** The approval, if this very call has come through such a hook. It counts once. */
  takeApproval(call: Call): Grant | undefined {
    if (this.asked.size === 0) return undefined;
    const key = callKey(call);
    const { at = 0, team } = this.asked.get(key) ?? {};
    this.asked.delete(key);
    return Date.now() - at < HOUR_MS ? { id: 'hook', ofThisCall: true, team } : undefined;
  }
}
