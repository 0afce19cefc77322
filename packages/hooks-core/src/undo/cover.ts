import type { Judgement } from '../decision/decide.ts';
import type { Policy } from '../decision/policy.ts';
import type { Grant } from '../decision/relief.ts';
import type { Finding } from '../decision/verdict.ts';
import type { Effect } from '../effects/effect.ts';
import { hasUnknown, Unknown } from '../effects/value.ts';

const COVERED_RULE = 'delete-unsaved-work';
const GRANT_PREFIX = 'undo:';

/** The relief that a stored snapshot gives. */
export const undoGrant = (id: string): Grant => ({ id: GRANT_PREFIX + id, rules: [COVERED_RULE] });

/** The snapshot that lowered one of these findings. */
export const undoIdOf = (findings: readonly Finding[]): string | undefined =>
  findings.find(({ relievedBy }) => relievedBy?.startsWith(GRANT_PREFIX))?.relievedBy?.slice(GRANT_PREFIX.length);

/** A path with a loose part may lead anywhere, and a file with a role matters beyond what it holds. */
const isBeyondCover = (effect: Effect) =>
  effect.kind === 'delete' &&
  (effect.target.zone === 'project' || effect.target.zone === 'output') &&
  (effect.target.role !== undefined ||
    effect.target.elsewhere ||
    hasUnknown(effect.target.path.replaceAll(Unknown.name, '')));

/** Whether a snapshot would turn the call's ask into a pass. A policy that sets the rule itself keeps its say. */
export function undoWouldCover(judgement: Judgement, policy: Policy): boolean {
  const { verdict, effects } = judgement;
  if (verdict.decision !== 'ask' || !verdict.findings.some(({ rule }) => rule === COVERED_RULE)) return false;
  if (policy.some(({ overrides }) => overrides.get(COVERED_RULE) === 'ask') || effects.some(isBeyondCover))
    return false;
  return judgement.given(undoGrant('')).verdict.decision !== 'ask';
}

export interface UndoCaps {
  maxMegabytes: number;
  keepDays: number;
}

/** All projects share one store, and a lower cap would empty it. So only the user's own file sets the caps. */
export function undoCapsUnder(policy: Policy): UndoCaps {
  const { maxMegabytes = 2048, keepDays = 14 } = policy.find(({ name }) => name === 'user')?.undo ?? {};
  return { maxMegabytes, keepDays };
}
