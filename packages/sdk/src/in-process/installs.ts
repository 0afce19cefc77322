import { type Judgement, registryVariables } from '@checkrein/hooks-core';
import { slopcheck } from '@checkrein/hooks-core/slopcheck';
import { lookUpSettings, type Machine } from '../world/index.ts';

/** The part of Slopcheck that needs no network. */
export async function withNearMisses(judged: Judgement, machine: Machine): Promise<Judgement> {
  const { offline, registries } = lookUpSettings(machine, registryVariables(process.env));
  return offline ? judged : (await slopcheck(judged, { variables: registries })).judgement;
}
