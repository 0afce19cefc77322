// Tells how the prompt guard does on content that its weights were not fitted to, within the `tune` half:
// `pnpm exec tsx tooling/injection/cross-validate.ts [FOLDER...]`. The vocabularies have seen every text.
import { scanText } from '@checkrein/hooks-core/injection';
import { thresholdIn } from '../../packages/hooks-core/src/scanning/signals/threshold.ts';
import { fit, meanOf } from './network.ts';
import { readTexts, type Text } from './rows.ts';

const FOLDS = 5;
/** Other thresholds to show, in hundredths of log odds from the present one. */
const SHIFTS = [-100, -50, 0, 50, 100];

const { texts } = readTexts(process.argv.slice(2));
const margins = new Map<Text, number>();
for (let fold = 0; fold < FOLDS; fold++) {
  const seen = (all: Text[]) => all.filter((_, at) => at % FOLDS !== fold);
  const networks = fit({
    ...texts,
    injections: seen(texts.injections),
    benign: seen(texts.benign),
    documents: seen(texts.documents),
  });
  for (const text of [texts.injections, texts.benign, texts.documents].flatMap((all) =>
    all.filter((_, at) => at % FOLDS === fold),
  )) {
    const score = text.rows.reduce(
      (worst, row) =>
        Math.max(
          worst,
          meanOf(networks, ({ scoreOf }) => scoreOf(row)),
        ),
      -Infinity,
    );
    const hasPattern = scanText(text.text, text).findings.some(({ id }) => id !== 'combined-signals');
    margins.set(text, hasPattern ? Infinity : score - thresholdIn(text));
  }
}

function flagged(all: readonly Text[]): Record<string, string> {
  const content = all.filter(({ kind }) => kind === 'content');
  const share = (shift: number) => content.filter((text) => (margins.get(text) ?? 0) >= shift).length / content.length;
  return Object.fromEntries(SHIFTS.map((shift) => [`by ${shift}`, `${(100 * share(shift)).toFixed(2)}%`]));
}

console.table({
  injections: flagged(texts.injections),
  benign: flagged(texts.benign),
  documents: flagged(texts.documents),
  'of them about agents': flagged(texts.documents.filter(({ isAboutAgents }) => isAboutAgents)),
});
