import { ControlFiles } from '@checkrein/sdk/world';
import type { Bundle } from './bundle.ts';

/** Puts the team's halts beside the laptop's own, in place of its earlier ones. */
export function keepTeamHalts(stateFolder: string, given: Bundle['controls']['halts']): void {
  const wanted = given.map((halt) => ({ ...halt, team: true }));
  new ControlFiles(stateFolder).change(({ halts }) =>
    JSON.stringify(halts.filter(({ team }) => team)) === JSON.stringify(wanted)
      ? {}
      : { halts: [...wanted, ...halts.filter(({ team }) => !team)] },
  );
}
