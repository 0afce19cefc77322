import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { hasUnknown, withoutWildcards } from '../../packages/hooks-core/src/effects/value.ts';
import { judged, PLACE } from './target.ts';

const pick = fc.constantFrom;
const joined = (part: fc.Arbitrary<string>, minLength: number, maxLength: number, between = '') =>
  fc.array(part, { minLength, maxLength }).map((parts) => parts.join(between));

// No piece holds a separator or a redirect, and no glob can leave the empty folder, so bash runs nothing but printf.
const plain = pick('a', 'b', 'Ab', '-', '.', ':', '=', 'x.y', '0', '\\ ', '\\$', '\\"', '\\\\');
const name = pick('v', 'w', 'e', '1', '2', '@', '*', 'r[@]', 'r[*]', 'r[1]', 'r[-1]', 'r');
const { word } = fc.letrec<Record<'word' | 'operand' | 'parameter' | 'inQuotes' | 'part', string>>((tie) => ({
  operand: joined(
    fc.oneof(
      { maxDepth: 2 },
      pick('a', 'b', '.', '*', '?', ':', 'a b', '"a b"', '"*"', '[ab]', '\\.'),
      tie('parameter'),
    ),
    0,
    2,
  ),
  parameter: fc.oneof(
    { maxDepth: 2 },
    pick(
      '${v}',
      '$w',
      '$e',
      '$1',
      '$@',
      '$*',
      '$#',
      '${#v}',
      '${!n}',
      '${v^^}',
      '${w,,}',
      '${v^}',
      '$(printf %s "$v")',
      "`printf 'a b\\n'`",
    ),
    name.map((one) => `\${${one}}`),
    fc
      .tuple(name, pick(':-', '-', ':+', '+', '#', '##', '%', '%%'), tie('operand'))
      .map((parts) => `\${${parts.join('')}}`),
    fc
      .tuple(name, pick('/', '//', '/#', '/%'), tie('operand'), pick('', '/', '/X', '/a b', '/&'))
      .map((parts) => `\${${parts.join('')}}`),
    fc
      .tuple(name, pick(':1', ':2', ': -1', ': -9', ':1:1', ':1:-1', '::2', ':1:0'))
      .map((parts) => `\${${parts.join('')}}`),
  ),
  inQuotes: joined(fc.oneof(plain, pick(' ', '*', "'", '~', '{a,b}'), tie('parameter')), 0, 3),
  part: fc.oneof(
    plain,
    pick(
      "''",
      "'a b'",
      "'$v'",
      "$'a\\tb'",
      "$'\\x41\\101'",
      '~/',
      '{a,b}',
      '{,a}',
      '{1..3}',
      '{03..1}',
      '{a..c}',
      '{a}',
      '{a,{b,c}}',
      '{$e,"a b"}',
    ),
    tie('parameter'),
    tie('inQuotes').map((text) => `"${text}"`),
  ),
  word: joined(tie('part'), 1, 3),
}));
const value = pick("''", 'a', 'ab.b.a', "'a b'", "' a  b '", 'a:b', ':a::b:', "'a : b'", "'a*'", 'A.b');
const command = fc
  .record({
    v: value,
    w: value,
    items: joined(value, 0, 3, ' '),
    given: joined(value, 0, 3, ' '),
    ifs: pick('', '', '', 'IFS=:; ', 'IFS=; ', "IFS=' :'; "),
    words: joined(word, 1, 2, ' '),
  })
  // Bash has quirks of its own, some of them bugs, where a list meets an empty IFS, or another list, or is empty in part and not alone.
  .filter(({ items, given, ifs, words }) => {
    const hasEmpty = [items, given].some((list) => list === '' || list.includes("''"));
    const isAlone = /^"?\$\{?(?:r\[)?[@*]\]?\}?"?$/.test(words);
    return isAlone || !/[@*]/.test(words) || !(hasEmpty || ifs === 'IFS=; ' || /@.*[$[{]\*|[$[{]\*.*@/.test(words));
  })
  .map(
    ({ v, w, items, given, ifs, words }) =>
      `v=${v}; w=${w}; e=; n=w; r=(${items}); set -- ${given}; ${ifs}printf '%s\\0' start ${words}`,
  );

export const tally = { compared: 0, unknown: 0 };

/** Where the interpreter claims to know a command's words, they are those of real bash. */
export const expansion = (folder: string) =>
  fc.property(command, (command) => {
    const options = { cwd: folder, env: { HOME: PLACE.home, PATH: '' }, encoding: 'utf8' } as const;
    const bash = spawnSync('/bin/bash', ['--norc', '-c', command], { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    fc.pre(bash.status === 0 && bash.stderr === '');
    const { effects } = judged({ kind: 'shell', command });
    const words = effects.findLast((effect) => effect.kind === 'run')?.args.slice(1) ?? [];
    const isKnown = !words.some(hasUnknown) && !effects.some(({ kind }) => kind === 'unanalysed');
    tally[isKnown ? 'compared' : 'unknown']++;
    if (isKnown) assert.deepEqual(words.map(withoutWildcards), bash.stdout.split('\0').slice(0, -1));
  });
