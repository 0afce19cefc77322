import type { Judgement } from '@checkrein/hooks-core';
import { type Slopcheck, slopcheck } from '@checkrein/hooks-core/slopcheck';
import type { LookUpSettings, Machine } from '@checkrein/sdk/world';
import { fetchFrom } from '../outbound/outbound.ts';
import { Registries } from './registries.ts';

const clients = new WeakMap<Machine, Registries>();

/** Slopcheck, with look-ups wherever the user's registry settings are known. */
export function checkInstalls(judged: Judgement, machine: Machine, { registries }: LookUpSettings): Promise<Slopcheck> {
  const client = clients.get(machine) ?? new Registries((request) => fetchFrom(machine, request));
  clients.set(machine, client);
  return slopcheck(judged, { variables: registries, lookUp: registries && client.forOneCall(registries) });
}
