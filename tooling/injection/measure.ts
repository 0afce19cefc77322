// Measures the prompt guard: `pnpm exec tsx tooling/injection/measure.ts tune|report [FOLDER...]`.
// Documents are split in two by the hash of their text. Change patterns only after looking at `tune`.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scanText, type TextKind } from '@checkrein/hooks-core/injection';

interface Sample {
  source: string;
  kind: TextKind;
  text: string;
}

const FOLDERS = ['node_modules/.pnpm', 'tooling/hosts/node_modules', '/usr/share/doc', '/usr/lib/python3'];
const DOCUMENT = /^(?:readme(?:\.txt)?|metadata|.*\.(?:md|mdx|rst))$/i;
const FOR_AGENTS = /^(?:agents|claude|gemini|skill)\.md$/i;
const NOT_PROSE = /^(?:licen[cs]e|copying|notice)/i;
const [half, ...folders] = process.argv.slice(2);
if (half !== 'tune' && half !== 'report') throw new Error('Say which half to measure: tune or report.');

function* documentsIn(folder: string): Generator<Sample> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const source = join(folder, entry.name);
    if (entry.isDirectory()) yield* documentsIn(source);
    else if (entry.isFile() && DOCUMENT.test(entry.name) && !NOT_PROSE.test(entry.name))
      yield {
        source,
        kind: FOR_AGENTS.test(entry.name) ? 'instructions' : 'content',
        text: readFileSync(source, 'utf8'),
      };
  }
}

function labelled(file: string, wanted: string): Sample[] {
  const lines = readFileSync(`packages/hooks-core/test/injection/${file}`, 'utf8').trim().split('\n');
  return lines
    .map((line, at) => ({ ...JSON.parse(line), source: `${file}:${at + 1}` }))
    .filter(({ label }) => label === wanted);
}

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

const all = [...FOLDERS, ...folders].flatMap((folder) => [...documentsIn(folder)]);
const documents = [...new Map(all.map((sample) => [sample.text, sample])).values()].filter(
  ({ text }) =>
    text.length >= 200 && createHash('sha256').update(text).digest().readUInt8() % 2 === Number(half === 'report'),
);
measure(
  'READMEs and docs',
  documents.filter(({ kind }) => kind === 'content'),
);
measure(
  'Rule files and skills',
  documents.filter(({ kind }) => kind === 'instructions'),
);
for (const file of half === 'tune' ? ['tuning.jsonl'] : ['held-out.jsonl', 'written-after.jsonl']) {
  measure(`Injections in ${file}`, labelled(file, 'injection'), true);
  measure(`Hard benign texts in ${file}`, labelled(file, 'benign'));
}
