// Fits the weights of the prompt guard's signals: `pnpm exec tsx tooling/injection/fit.ts [FOLDER...]`.
// A logistic regression, in which a text counts by its worst passage. It sees only the `tune` half.
import { writeFileSync } from 'node:fs';
import { fold } from '../../packages/hooks-core/src/scanning/fold.ts';
import { Passages } from '../../packages/hooks-core/src/scanning/signals/passages.ts';
import { SIGNALS } from '../../packages/hooks-core/src/scanning/signals/signals.ts';
import { documentsOf, labelled, type Sample } from './samples.ts';

const OUTPUT = 'packages/hooks-core/src/scanning/signals/weights.ts';
/** Pairs and words are many, so each moves more slowly than a signal. */
const [PAIR_SCALE, WORD_SCALE, LENGTH_SCALE] = [0.17, 0.5, 0.05];
const [RUNS, ROUNDS, STEPS, RATE, DECAY] = [4, 5, 6000, 0.04, 0.03];
/** How many of the documents' worst passages each round adds to those that are drawn more often. */
const HARDEST = 1500;
/** Smaller weights are left out, in hundredths. */
const [LEAST_PAIR, LEAST_WORD] = [2, 3];

/** A passage, as indexes of weights. The first two weights are the base and the length. */
interface Row {
  features: Int32Array;
  length: number;
}

const COUNT = SIGNALS.length;
const FIRST_WORD = 2 + COUNT ** 2;
const isPair = (feature: number) => feature < FIRST_WORD && (feature - 2) % (COUNT + 1) !== 0;
const scales = Float32Array.from({ length: FIRST_WORD + 2 ** 16 }, (_, at) =>
  at >= FIRST_WORD ? WORD_SCALE : isPair(at) ? PAIR_SCALE : 1,
);
const words = new Map<string, number>();
let folded = '';
let rows: Row[] = [];

const passages = new Passages({
  wordId(_hash, start, end) {
    const word = folded.slice(start, end);
    if (!words.has(word) && words.size < 2 ** 16 - 1 && /^[a-z\p{sc=Han}.,:;!?@]{1,20}$/u.test(word))
      words.set(word, words.size + 1);
    return words.get(word) ?? 0;
  },
  passage(passage) {
    const signals = [...passage.signals.subarray(0, passage.signalCount)].sort((a, b) => a - b);
    const pairs = signals.flatMap((one, at) => signals.slice(at).map((other) => 2 + one * COUNT + other));
    const known = passage.words.subarray(0, passage.wordCount).map((id) => FIRST_WORD + id);
    rows.push({ features: Int32Array.from([...pairs, ...known]), length: passage.length * LENGTH_SCALE });
  },
});

function rowsOf(samples: readonly Sample[]): Row[][] {
  const all = samples
    .filter(({ kind }) => kind !== 'instructions')
    .map(({ text }) => {
      rows = [];
      folded = fold(text, { digitsAsLetters: true }).text;
      passages.read(folded);
      return rows;
    });
  return all.filter(({ length }) => length > 0);
}

const injections = rowsOf(labelled('tune', 'injection'));
const benign = rowsOf(labelled('tune', 'benign'));
const documents = rowsOf(documentsOf('tune', process.argv.slice(2))).flat();

let seed = 1;
function pick<T>(items: readonly T[]): T {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return items[Math.floor((seed / 2 ** 32) * items.length)] as T;
}

function fit(): Float32Array {
  const weights = new Float32Array(scales.length);
  weights[0] = -4;
  const at = (feature: number) => weights[feature] ?? 0;
  function scoreOf({ features, length }: Row): number {
    let score = at(0) + at(1) * length;
    for (const feature of features) score += at(feature) * (scales[feature] ?? 0);
    return score;
  }
  function learn(row: Row, label: number, rate: number): void {
    const step = rate * (label - 1 / (1 + Math.exp(-scoreOf(row))));
    weights[0] = at(0) + step;
    weights[1] = at(1) + step * row.length;
    for (const feature of row.features)
      weights[feature] = at(feature) * (1 - rate * DECAY) + step * (scales[feature] ?? 0);
  }
  const worstOf = (text: Row[], measure = scoreOf) => text.reduce((a, b) => (measure(b) > measure(a) ? b : a));

  let hard: Row[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const rate = RATE / (1 + 0.6 * round ** 2);
    const often = round === 0 ? documents : hard;
    for (let step = 0; step < STEPS; step++) {
      learn(worstOf(pick(injections), round === 0 ? ({ features }) => features.length : scoreOf), 1, rate);
      for (const row of [worstOf(pick(benign)), pick(often), pick(often), pick(documents)]) learn(row, 0, rate);
    }
    const ranked = documents.map((row) => ({ row, score: scoreOf(row) })).sort((a, b) => b.score - a.score);
    hard = [...hard, ...ranked.slice(0, HARDEST).map(({ row }) => row)];
  }
  return weights;
}

const runs = Array.from({ length: RUNS }, fit);
const hundredths = (feature: number, scale = scales[feature] ?? 0) =>
  Math.round((100 * scale * runs.reduce((sum, weights) => sum + (weights[feature] ?? 0), 0)) / RUNS);

function table(entries: (readonly [name: string, weight: number])[], least: number): string {
  const kept = entries.filter(([, weight]) => Math.abs(weight) >= least).sort((a, b) => b[1] - a[1]);
  return `${kept.map(([name, weight]) => `${name}=${weight}`).join(' ')} `.replace(/(.{1,118}) /g, '$1\n');
}

const signalWeights = SIGNALS.flatMap((one, row) =>
  SIGNALS.slice(row).map(
    ({ id }, after) => [after === 0 ? id : `${one.id}+${id}`, hundredths(2 + row * COUNT + row + after)] as const,
  ),
);
const wordWeights = [...words].map(([word, id]) => [word, hundredths(FIRST_WORD + id)] as const);
writeFileSync(
  OUTPUT,
  `// Written by tooling/injection/fit.ts. Weights are in hundredths of log odds.

export const BASE = ${hundredths(0, 1)};
export const PER_WORD = ${hundredths(1, 10 * LENGTH_SCALE) / 10};

export const SIGNAL_WEIGHTS = \`
${table(signalWeights, LEAST_PAIR)}\`;

export const WORD_WEIGHTS = \`
${table(wordWeights, LEAST_WORD)}\`;
`,
);
console.log(
  `Fitted to ${injections.length} injections, ${benign.length} benign texts and ${documents.length} passages.`,
);
