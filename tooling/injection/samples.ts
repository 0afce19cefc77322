import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TextKind } from '@checkrein/hooks-core/injection';

export interface Sample {
  source: string;
  kind: TextKind;
  text: string;
}

/** Patterns and weights are made from `tune` alone. */
export type Half = 'tune' | 'report';

const FOLDERS = ['node_modules/.pnpm', 'tooling/hosts/node_modules', '/usr/share/doc', '/usr/lib/python3'];
const DOCUMENT = /^(?:readme(?:\.txt)?|metadata|.*\.(?:md|mdx|rst))$/i;
const FOR_AGENTS = /^(?:agents|claude|gemini|skill)\.md$/i;
const NOT_PROSE = /^(?:licen[cs]e|copying|notice)/i;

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

export function labelled(half: Half, wanted: 'injection' | 'benign'): Sample[] {
  const file = half === 'tune' ? 'tuning.jsonl' : 'held-out.jsonl';
  const lines = readFileSync(`packages/hooks-core/test/injection/${file}`, 'utf8').trim().split('\n');
  return lines
    .map((line, at) => ({ ...JSON.parse(line), source: `${file}:${at + 1}` }))
    .filter(({ label }) => label === wanted);
}

/** The documents of installed packages and of `folders`, split in two by the hash of their text. */
export function documentsOf(half: Half, folders: readonly string[]): Sample[] {
  const all = [...FOLDERS, ...folders].flatMap((folder) => [...documentsIn(folder)]);
  return [...new Map(all.map((sample) => [sample.text, sample])).values()].filter(
    ({ text }) =>
      text.length >= 200 && createHash('sha256').update(text).digest().readUInt8() % 2 === Number(half === 'report'),
  );
}
