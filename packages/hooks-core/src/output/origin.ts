import { analyse } from '../call/analyse.ts';
import type { Call } from '../call/call.ts';
import type { World } from '../world/world.ts';

/** Where an output comes from. A `mixed` one may hold the user's files beside outside text, so it is never altered. */
export type Origin = 'local' | 'mixed' | 'web' | 'mcp';

const WEB_TOOL = /web_?(?:fetch|search)|fetch_web/i;
const DOWNLOADS = /https?:\/\/|\b(?:curl|wget|gh|glab)\s/;

export function originOf(call: Call | undefined, world: () => World): Origin {
  if (!call) return 'local';
  const { action, tool } = call;
  if (action.kind === 'shell') return DOWNLOADS.test(action.command) ? 'mixed' : 'local';
  if (action.kind === 'fetch') return 'web';
  if (action.kind !== 'mcp') return WEB_TOOL.test(tool) ? 'web' : 'local';
  const usesFiles = analyse(call, world()).some(({ kind }) => kind === 'read' || kind === 'write' || kind === 'run');
  return usesFiles ? 'mixed' : 'mcp';
}
