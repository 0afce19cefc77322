import { checkInstalls } from '@checkrein/control-plane/slopcheck';
import { type Judgement, registryVariables } from '@checkrein/hooks-core';
import { lookUpSettings, type Machine } from '@checkrein/sdk/world';
import type { Context } from '../context.ts';
import { printable } from '../report/printable.ts';

/** Slopcheck as the hook runs it, with this terminal's registry variables on top of the saved ones. */
export async function withSlopcheck(context: Context, judged: Judgement, machine: Machine): Promise<Judgement> {
  const settings = lookUpSettings(machine, registryVariables(context.env));
  if (settings.offline) return judged;
  const { judgement, unchecked } = await checkInstalls(judged, machine, settings);
  for (const { name, why } of unchecked) context.stderr.write(`${printable(`${name} was not looked up: ${why}`)}\n`);
  return judgement;
}
