import type { StateLayout } from '@checkrein/sdk/local';
import { relayText } from '../relay/relay.ts';
import type { HookProgram } from './hook-program.ts';
import { launcherPath, launcherText } from './launcher.ts';
import { projectScript, projectScriptPath } from './project-hook.ts';
import { isManaged } from './store.ts';

export interface Script {
  path: string;
  text: string;
  mode: number;
}

/** The files that `activate` generates beside the runtime. */
export function scriptsOf(store: StateLayout, program: HookProgram): Script[] {
  const forProjects = { path: projectScriptPath(store), text: projectScript(store, program), mode: 0o644 };
  return [
    { path: store.relay, text: relayText(store, program.node), mode: 0o644 },
    { path: launcherPath(store), text: launcherText(store, program.node), mode: 0o755 },
    ...(isManaged(store) ? [] : [forProjects]),
  ];
}
