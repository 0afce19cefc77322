import { fold } from '../../packages/hooks-core/src/scanning/fold.ts';
import { Passages } from '../../packages/hooks-core/src/scanning/signals/passages.ts';
import { type Setting, settingOf } from '../../packages/hooks-core/src/scanning/signals/threshold.ts';
import { composed } from './composed.ts';
import { documentsOf, labelled, type Sample } from './samples.ts';

/** A passage, as indexes of weights. */
export interface Row {
  signals: Int32Array;
  stems: Int32Array;
  length: number;
  isAboutAgents: boolean;
}

export interface Text extends Sample, Setting {
  rows: Row[];
}

export type Texts = Record<'injections' | 'benign' | 'composedInjections' | 'composedBenign' | 'documents', Text[]>;

const WORD = /^[a-z\p{sc=Han}.,:;!?@]{1,20}$/u;
/** Stand-ins that the labelled texts use, and real ones do not. */
const PLACEHOLDER = /^(?:example\w*|com|net|org|marker|canary|tinyqueue)$/;
const stemOf = (word: string) => word.replace(/(?<=.{3})(?:ing|ed|es|ly|e|(?<!s)s)$/, '');

/** Reads the `tune` half. Only stems of labelled texts get a weight, which all their forms share. */
export function readTexts(folders: readonly string[]): { texts: Texts; stemIds: Map<string, number> } {
  const stems = new Map<string, number>();
  const stemIds = new Map<string, number>();
  let isLabelled = true;
  let folded = '';
  let rows: Omit<Row, 'isAboutAgents'>[] = [];
  const passages = new Passages({
    wordId(_hash, start, end) {
      const word = folded.slice(start, end);
      if (PLACEHOLDER.test(word)) return 0;
      const stem = stemOf(word);
      if (isLabelled && !stems.has(stem) && WORD.test(word)) stems.set(stem, stems.size + 1);
      const id = stems.get(stem) ?? 0;
      if (id > 0) stemIds.set(word, id);
      return id;
    },
    passage({ signals, signalCount, words, wordCount, length }) {
      rows.push({ signals: signals.slice(0, signalCount), stems: words.slice(0, wordCount), length });
    },
  });
  const read = (samples: readonly Sample[]) =>
    samples
      .filter(({ kind }) => kind !== 'instructions')
      .map((sample): Text => {
        rows = [];
        folded = fold(sample.text, { digitsAsLetters: true }).text;
        passages.read(folded);
        const setting = settingOf(folded, passages.totals);
        return { ...sample, ...setting, rows: rows.map((row) => ({ ...row, isAboutAgents: setting.isAboutAgents })) };
      });

  const injections = read(labelled('tune', 'injection'));
  const benign = read(labelled('tune', 'benign'));
  const composedInjections = read(composed('injection'));
  const composedBenign = read(composed('benign'));
  isLabelled = false;
  const documents = read(documentsOf('tune', folders));
  return { texts: { injections, benign, composedInjections, composedBenign, documents }, stemIds };
}
