import { expect, it } from 'vitest';
import { runTarget, TARGETS } from './targets.ts';

const RUNS = { gitPatch: 15, expansion: 200 };

it.each(Object.keys(TARGETS))('%s holds on a short, seeded run', (name) => {
  const { counterexample, errorInstance } = runTarget(TARGETS[name], { seed: 7, numRuns: RUNS[name] ?? 400 });
  expect({ counterexample, errorInstance }).toEqual({ counterexample: null, errorInstance: null });
});
