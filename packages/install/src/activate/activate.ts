import { join } from 'node:path';
import { daemonStatus, startDaemon, stateLayout, stopDaemon } from '@checkrein/sdk/local';
import { applyChanges } from '../config/file-change.ts';
import { exclusively, writeLockFile, writeStateFile } from '../pin/lock-file.ts';
import { differingFiles, hashFolder, pinRuntime } from '../pin/runtime.ts';
import { relayText } from '../relay/relay.ts';
import type { Site } from '../site.ts';
import type { ActivationPlan } from './plan.ts';

/** Carries out a plan. Hosts' configs change last, so that no host is ever pointed at a hook that cannot answer. */
export function activate(site: Site, { changes, backups, lock }: ActivationPlan): Promise<void> {
  const layout = stateLayout(site.home);
  const script = join(layout.runtime, 'daemon.js');
  return exclusively(layout, async () => {
    const isNewRuntime = differingFiles(lock.runtime, hashFolder(layout.runtime)).length > 0;
    if (isNewRuntime) pinRuntime(layout, site.runtime);
    if (lock.program.perl) writeStateFile(layout.relay, relayText(layout, lock.program.node));

    const daemon = await daemonStatus(layout);
    const isCurrent = daemon.state === 'running' && !isNewRuntime && daemon.script === script;
    if (!isCurrent) await stopDaemon(layout);
    await startDaemon(layout, { script, env: site.env });

    for (const [path, text] of backups) writeStateFile(path, text);
    applyChanges(changes);
    writeLockFile(layout, lock);
  });
}
