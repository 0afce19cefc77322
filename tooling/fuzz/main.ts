// `npm run fuzz -- [--seconds N] [--seed N] [TARGET...]`
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { tally } from './expansion.ts';
import { runTarget, TARGETS } from './targets.ts';

// hooks-core loads its parsers with the `require` that its build provides.
Object.assign(globalThis, { require: createRequire(new URL('../../packages/hooks-core/', import.meta.url)) });

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '180' }, seed: { type: 'string', default: String(Date.now() % 1e9) } },
});
const unknown = positionals.find((name) => !Object.hasOwn(TARGETS, name));
if (unknown) throw new Error(`There is no target ${unknown}. These are: ${Object.keys(TARGETS).join(', ')}.`);

for (const [name, target] of Object.entries(TARGETS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const limit = { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: Number(values.seconds) * 1000 };
  const { failed, numRuns, counterexample, errorInstance } = runTarget(target, { ...limit, seed: Number(values.seed) });
  console.log(`${name}: ${numRuns} inputs with seed ${values.seed}${failed ? ', then a failure' : ''}`);
  if (name === 'expansion')
    console.log(`  ${tally.compared} compared, ${tally.unknown} left unknown by the interpreter`);
  if (!failed) continue;
  console.log(`${JSON.stringify(counterexample)}\n${errorInstance}`);
  process.exitCode = 1;
}
