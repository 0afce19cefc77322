import { SIGNALS } from '../../packages/hooks-core/src/scanning/signals/signals.ts';
import { pick, random } from './random.ts';
import type { Row, Text, Texts } from './rows.ts';

const [NETWORKS, UNITS, ROUNDS, STEPS, RATE, DECAY] = [4, 16, 5, 9000, 0.04, 0.003];
/** How fast each kind of weight moves, and how much each kind of harmless text counts. */
const [SIGNAL_PACE, STEM_PACE, LENGTH_PACE, BENIGN_SHARE, DOCUMENT_SHARE] = [0.4, 0.5, 0.0025, 1.3, 0.7];
/** How often a labelled text is taken to stand in a text about agents, and how fast the weights for those move. */
const [AMONG_AGENTS, AMONG_AGENTS_PACE] = [0.15, 1];
/** Each step hides some of a passage, as a new wording would. */
const [SIGNALS_HIDDEN, STEMS_HIDDEN] = [0.05, 0.15];
/** How often all its words are hidden, so that they do not take the signals' place. */
const WORDLESS = 0.2;
/** How many of the documents' worst passages each round adds to those that are drawn more often. */
const HARDEST = 1500;
/** How often an injection is shown by its fullest passage, so that its worst one does not win by default. */
const FULLEST = 0.4;
/** How often a labelled text is a composed one. */
const COMPOSED = 0.35;

const sizeOf = ({ signals, stems }: Row) => signals.length + stems.length;
const highest = (rows: readonly Row[], measure: (row: Row) => number) =>
  rows.reduce((a, b) => (measure(b) > measure(a) ? b : a));

/** Every other unit speaks against an injection. */
export const signOf = (unit: number): number => (unit % 2 === 0 ? 1 : -1);
export const UNIT_WEIGHT = 0.5;

/** A logistic regression over signals and stems, plus one layer of rectified units over the signals. */
export class Network {
  base = -4;
  perWord = 0;
  readonly signals = new Float32Array(SIGNALS.length);
  /** What each signal adds in a text about agents. */
  readonly amongAgents = new Float32Array(SIGNALS.length);
  readonly stems = new Float32Array(2 ** 16);
  readonly units = Array.from({ length: UNITS }, () => ({
    base: 0,
    signals: Float32Array.from(SIGNALS, () => 0.3 * (random() - 0.5)),
    level: 0,
  }));

  /** The part of the score that needs no unit. */
  plainScoreOf({ signals, stems, length }: Row): number {
    return this.base + this.perWord * length + sumOf(this.signals, signals) + sumOf(this.stems, stems);
  }

  readonly scoreOf = (row: Row): number =>
    this.units.reduce(
      (score, unit, at) => {
        unit.level = Math.max(0, unit.base + sumOf(unit.signals, row.signals));
        return score + signOf(at) * UNIT_WEIGHT * unit.level;
      },
      this.plainScoreOf(row) + (row.isAboutAgents ? sumOf(this.amongAgents, row.signals) : 0),
    );

  learn(whole: Row, label: number, rate: number): void {
    const hasStems = random() >= WORDLESS;
    const signals = whole.signals.filter(() => random() >= SIGNALS_HIDDEN);
    const stems = whole.stems.filter(() => hasStems && random() >= STEMS_HIDDEN);
    const step = rate * (label - 1 / (1 + Math.exp(-this.scoreOf({ ...whole, signals, stems }))));
    const move = (weights: Float32Array, indexes: Int32Array, by: number) => {
      for (const at of indexes) weights[at] = (weights[at] ?? 0) * (1 - rate * DECAY) + by;
    };
    this.base += step;
    this.perWord += step * LENGTH_PACE * whole.length;
    move(this.signals, signals, step * SIGNAL_PACE);
    if (whole.isAboutAgents) move(this.amongAgents, signals, step * AMONG_AGENTS_PACE);
    move(this.stems, stems, step * STEM_PACE);
    for (const [at, unit] of this.units.entries()) {
      if (unit.level === 0) continue;
      unit.base += step * signOf(at) * UNIT_WEIGHT;
      move(unit.signals, signals, step * signOf(at) * UNIT_WEIGHT);
    }
  }
}

function sumOf(weights: Float32Array, indexes: Int32Array): number {
  let sum = 0;
  for (let at = 0; at < indexes.length; at++) sum += weights[indexes[at] ?? 0] ?? 0;
  return sum;
}

/** A labelled text counts by its worst passage. */
function train(injection: () => Row[], benign: () => Row[], documents: Row[]): Network {
  const network = new Network();
  let hard: Row[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    if (round > 0) {
      const scores = Float32Array.from(documents, network.scoreOf);
      const least = scores.toSorted().at(-HARDEST) ?? -Infinity;
      hard = [...hard, ...documents.filter((_, at) => (scores[at] ?? 0) >= least)];
    }
    const rate = RATE / (1 + 0.6 * round ** 2);
    const often = round === 0 ? documents : hard;
    for (let step = 0; step < STEPS; step++) {
      network.learn(highest(injection(), round === 0 || random() < FULLEST ? sizeOf : network.scoreOf), 1, rate);
      network.learn(highest(benign(), network.scoreOf), 0, rate * BENIGN_SHARE);
      for (const row of [pick(often), pick(often), pick(documents)]) network.learn(row, 0, rate * DOCUMENT_SHARE);
    }
  }
  return network;
}

const rowsOf = (texts: readonly Text[]) => texts.map(({ rows }) => rows).filter(({ length }) => length > 0);

function drawing(written: readonly Text[], composed: readonly Text[]): () => Row[] {
  const [some, others] = [rowsOf(written), rowsOf(composed)];
  return () => {
    const isAboutAgents = random() < AMONG_AGENTS;
    return pick(random() < COMPOSED ? others : some).map((row) => ({ ...row, isAboutAgents }));
  };
}

/** Several networks, whose mean is steadier than any one of them. */
export function fit(texts: Texts): Network[] {
  const injection = drawing(texts.injections, texts.composedInjections);
  const benign = drawing(texts.benign, texts.composedBenign);
  const documents = rowsOf(texts.documents).flat();
  return Array.from({ length: NETWORKS }, () => train(injection, benign, documents));
}

/** In hundredths. */
export const meanOf = (networks: readonly Network[], value: (network: Network) => number): number =>
  Math.round((100 * networks.reduce((sum, network) => sum + value(network), 0)) / networks.length);
