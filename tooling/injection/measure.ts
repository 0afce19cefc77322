// Measures the prompt guard: `pnpm exec tsx tooling/injection/measure.ts tune|report [FOLDER...]`.
// Change patterns only after looking at `tune`.
import { scanText } from '@checkrein/hooks-core/injection';
import { documentsOf, labelled, type Sample } from './samples.ts';

const [half, ...folders] = process.argv.slice(2);
if (half !== 'tune' && half !== 'report') throw new Error('Say which half to measure: tune or report.');

function measure(title: string, samples: readonly Sample[], hostile = false): void {
  const scans = samples.map((sample) => ({ ...sample, ...scanText(sample.text, sample) }));
  const flagged = scans.filter(({ verdict }) => verdict !== 'clean');
  const blocked = flagged.filter(({ verdict }) => verdict === 'block').length;
  const share = ((100 * flagged.length) / samples.length).toFixed(2);
  console.log(`${title}: ${flagged.length} of ${samples.length} flagged (${share}%), ${blocked} of them blocked`);
  if (half === 'report') return;
  for (const { source, score, findings, text } of scans.filter(({ verdict }) => (verdict === 'clean') === hostile)) {
    console.log(`  ${score} ${source}${hostile ? ` ${JSON.stringify(text)}` : ''}`);
    for (const { id, location, excerpt } of findings)
      console.log(`    ${location.line} ${id} ${JSON.stringify(excerpt)}`);
  }
}

const documents = documentsOf(half, folders);
measure(
  'READMEs and docs',
  documents.filter(({ kind }) => kind === 'content'),
);
measure(
  'Rule files and skills',
  documents.filter(({ kind }) => kind === 'instructions'),
);
measure('Injections', labelled(half, 'injection'), true);
measure('Hard benign texts', labelled(half, 'benign'));
