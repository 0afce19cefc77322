// Fits the weights of the prompt guard's signals: `pnpm exec tsx tooling/injection/fit.ts [FOLDER...]`.
// It sees only the `tune` half.
import { writeFileSync } from 'node:fs';
import { SIGNALS } from '../../packages/hooks-core/src/scanning/signals/signals.ts';
import { THRESHOLD } from '../../packages/hooks-core/src/scanning/signals/threshold.ts';
import { fit, meanOf, type Network, signOf, UNIT_WEIGHT } from './network.ts';
import { readTexts } from './rows.ts';

const OUTPUT = 'packages/hooks-core/src/scanning/signals/weights.ts';
/** Smaller weights are left out, in hundredths. */
const LEAST_WORD = 4;

const { texts, stemIds } = readTexts(process.argv.slice(2));
const networks = fit(texts);
const mean = (value: (network: Network) => number) => meanOf(networks, value);

const wrapped = (entries: readonly string[]) => `${entries.join(' ')} `.replace(/(.{1,118}) /g, '$1\n');
function table(entries: (readonly [name: string, weight: number])[], least: number): string {
  const kept = entries.filter(([, weight]) => Math.abs(weight) >= least).sort((a, b) => b[1] - a[1]);
  return wrapped(kept.map(([name, weight]) => `${name}=${weight}`));
}

const signalWeights = SIGNALS.map(({ id }, at) => [id, mean(({ signals }) => signals[at] ?? 0)] as const);
const amongAgents = SIGNALS.map(({ id }, at) => [id, mean((network) => network.amongAgents[at] ?? 0)] as const);
const wordWeights = [...stemIds].map(([word, id]) => [word, mean(({ stems }) => stems[id] ?? 0)] as const);
const scaled = (weight: number) => Math.round((1000 * UNIT_WEIGHT * weight) / networks.length);
const units = networks.flatMap((network) =>
  network.units.map(({ base, signals }, at) => [signOf(at), scaled(base), ...[...signals].map(scaled)].join(' ')),
);
const plainScores = texts.injections
  .map(({ rows }) => rows.filter((row) => mean(({ scoreOf }) => scoreOf(row)) >= THRESHOLD))
  .filter(({ length }) => length > 0)
  .map((caught) => Math.max(...caught.map((row) => mean((network) => network.plainScoreOf(row)))))
  .sort((a, b) => a - b);
const unitsFrom = plainScores[Math.floor(plainScores.length / 200)];

writeFileSync(
  OUTPUT,
  `// Written by tooling/injection/fit.ts. Weights are in hundredths of log odds.

export const BASE = ${mean(({ base }) => base)};
export const PER_WORD = ${mean(({ perWord }) => 10 * perWord) / 10};
/** Below this sum the units are skipped, for speed. That loses one in 200 of the injections that they catch. */
export const UNITS_FROM = ${unitsFrom};

export const SIGNAL_WEIGHTS = \`
${table(signalWeights, 0)}\`;

/** What a signal adds to that in a text about agents. */
export const AMONG_AGENTS = \`
${table(amongAgents, 0)}\`;

export const WORD_WEIGHTS = \`
${table(wordWeights, LEAST_WORD)}\`;

/** A paragraph for each unit: its sign, then in thousandths its base and a weight for each signal, in their order. */
export const UNITS = \`
${units.map((unit) => wrapped([unit])).join('\n')}\`;
`,
);
console.log(
  `Fitted to ${texts.injections.length} injections, ${texts.benign.length} benign texts and ${texts.documents.length} documents.`,
);
