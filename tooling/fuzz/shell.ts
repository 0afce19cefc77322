import assert from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { explain } from '@checkrein/hooks-core';
import fc from 'fast-check';
import { mutated } from './mutation.ts';
import { judged } from './target.ts';

const CASES = new URL('../../packages/hooks-core/test/cases/', import.meta.url);
const TOKENS = [
  ...'\'"`\\\n\r\t $(){}[]<>|&;#*?~!=/-.,:@%\0\u200b\ufdd0\ufde0',
  ...'$( ${ $(( )) [[ ]] <<E\n \nE\n <<< <( && || ;; {a,b} {1..9} $\' ${x// ${!x} ${x:- "$@" ../ **/ -- 2>&1'.split(
    ' ',
  ),
  ...['if ', '; then ', '; fi', 'for x in ', '; do ', '; done', 'while ', 'case ', ' in ', 'esac', 'f() { ', '; }; f '],
  ...[
    'eval ',
    'bash -c ',
    'xargs ',
    'env ',
    'ssh h ',
    'python3 -c ',
    'node -e ',
    'psql -c ',
    'IFS=',
    'x=',
    'cd ',
    'alias ',
  ],
  ...['__proto__', 'constructor', 'toString'],
];

/** Damaged commands never break the engine, and never hide a line that stands before them. They are only data. */
export function shell() {
  const commands = readdirSync(CASES)
    .flatMap((name) => readFileSync(new URL(name, CASES), 'utf8').trim().split('\n'))
    .flatMap((line): string[] => JSON.parse(line).command ?? []);
  const sample = fc.nat(commands.length - 1).map((at) => commands[at] ?? '');
  return fc.property(mutated(sample, TOKENS), (text) => {
    const { verdict, effects } = judged({ kind: 'shell', command: text });
    for (const { span } of verdict.findings)
      assert(!span || (span.start >= 0 && span.start <= span.end && span.end <= text.length), 'a span is outside');
    explain(effects, 'en');
    assert.notEqual(judged({ kind: 'shell', command: `npm publish\n${text}` }).verdict.decision, 'allow');
  });
}
