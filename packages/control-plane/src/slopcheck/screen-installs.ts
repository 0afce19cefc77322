import type { Judgement } from '@checkrein/hooks-core';
import { lookUpSettings, type Machine } from '@checkrein/sdk/world';
import type { Records } from '../guard/records.ts';
import { recordScreening } from '../screening/record.ts';

/** Runs Slopcheck on a call that installs packages. A failed look-up goes to `records`, if there are any. */
export async function screenInstalls(judged: Judgement, machine: Machine, records?: Records): Promise<Judgement> {
  const settings = lookUpSettings(machine);
  if (settings.offline || judged.verdict.decision === 'deny') return judged;
  const { agent, session, cwd } = judged.situation.call;
  // The lists of popular names are large.
  const { checkInstalls } = await import('./index.ts');
  const { judgement, unchecked } = await checkInstalls(judged, machine, settings);
  if (records && unchecked[0]) {
    const source = unchecked.map(({ name }) => name).join(' ');
    const finding = { rule: 'package-unchecked', decision: 'warn', observed: true } as const;
    const findings = [{ ...finding, reason: 'These packages could not be looked up.', subject: unchecked[0].why }];
    await recordScreening(records, { what: 'package', source, agent, session, cwd, decision: 'allow', findings });
  }
  return judgement;
}
