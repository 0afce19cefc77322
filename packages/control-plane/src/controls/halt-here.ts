import type { StateLayout } from '@checkrein/sdk/local';
import type { ControlsInForce, HaltRequest } from '@checkrein/sdk/wire';
import { ControlFiles } from '@checkrein/sdk/world';
import { draftChange } from '../ledger/admin-change.ts';
import { spoolDraft } from '../spool/spool.ts';
import { halting, inForce } from './switches.ts';

/** The controls of this machine, read without the daemon. */
export const controlsHere = ({ folder }: StateLayout): ControlsInForce =>
  inForce(new ControlFiles(folder).read(), new Date());

/** Halts without the daemon, which takes the ledger entry from the spool once it runs again. */
export function haltHere(layout: StateLayout, request: HaltRequest): void {
  new ControlFiles(layout.folder).change(halting(request, new Date()));
  spoolDraft(layout, draftChange({ id: 'cli', name: 'command line' }, 'controls.halt', request));
}
