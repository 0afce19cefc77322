import { type HookTarget, type Reply, readDaemonFile, type StateLayout } from '@checkrein/sdk/local';
import { describeMachine } from '@checkrein/sdk/world';
import { Guard } from '../guard/guard.ts';
import { HookService } from '../hooks/hook-service.ts';
import { PolicyStore } from '../policy/index.ts';
import { Snapshots } from '../snapshots/snapshots.ts';
import { spoolRecords } from '../spool/spool-records.ts';

/** The daemon's own answer, worked out here, with the ledger entry left in the spool. */
export function judgeInProcess(layout: StateLayout, target: HookTarget, body: Buffer): Promise<Reply> {
  const machine = describeMachine(layout, readDaemonFile(layout)?.start?.env);
  return new HookService(
    new Guard(machine, spoolRecords(layout), new PolicyStore(layout), new Snapshots(machine)),
  ).answer(target, body);
}
