import { exactHash } from '@checkrein/sdk/acts';
import type { Proposal } from '@checkrein/sdk/wire';
import type { ActionRow } from '../actions/action-row.ts';

/** Hashes of a call as it was sent. What is stored is redacted, so only these can tell that call from another. */
export type Binding = Pick<ActionRow, 'place_hash' | 'exact_act_hash'> & { retry_key: string };

export const placeHash = (agent: string | undefined, cwd: string | undefined): string => exactHash([agent, cwd]);

export const exactActHash = (act: unknown): string => exactHash(act ?? null);

/** A retry is the same act, by the same credential and agent, in the same folder, declared in the same words. */
export function bindingOf(principal: string, proposal: Omit<Proposal, 'act'> & { act?: unknown }): Binding {
  const { agent_id, cwd, act, action_type, declared_goal, target, write_paths, systems_touched, content, metadata } =
    proposal;
  const place_hash = placeHash(agent_id, cwd);
  const declared = [action_type, declared_goal, target, write_paths ?? [], systems_touched ?? [], content, metadata];
  return { place_hash, exact_act_hash: exactActHash(act), retry_key: exactHash([principal, place_hash, ...declared]) };
}

/** Stands in for a host's call id, which a request to the API does not have. */
export const callIdOf = ({ place_hash, exact_act_hash }: Omit<Binding, 'retry_key'>): string =>
  `${place_hash} ${exact_act_hash}`;
