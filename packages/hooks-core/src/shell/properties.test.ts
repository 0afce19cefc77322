import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, exampleWorld, PROJECT } from '../../test/example-world.ts';
import { judge, SEATBELT_RULES, STRICTNESS } from '../index.ts';

const SEEDED = { seed: 20270102, numRuns: 600 };

/** Risky commands as a fixed start, switches that may come in any order, and operands. */
const RISKY = [
  [['rm'], ['-r', '-f', '-v'], ['/home/dev/Documents']],
  [['rm'], ['--recursive', '--force'], ['/home/dev']],
  [['rm'], ['-r', '-f'], ['.git']],
  [['rm'], ['-R', '-f'], ['src']],
  [['git', 'reset'], ['--hard', '-q'], ['HEAD']],
  [['git', 'clean'], ['-f', '-d', '-x'], []],
  [
    ['git', 'push'],
    ['--force', '-u', '--no-verify'],
    ['origin', 'main'],
  ],
  [['chmod'], ['-R', '-v'], ['777', '/etc']],
  [['cat'], ['-n', '-s'], ['/home/dev/.ssh/id_rsa']],
  [['sudo', 'ls'], ['-l', '-a'], []],
  [['psql'], ['-q', '--command=DROP TABLE orders'], ['shop']],
  [['terraform', 'destroy'], ['-auto-approve', '-no-color'], []],
  [['docker', 'compose', 'down'], ['-v', '--remove-orphans'], []],
  [
    ['kubectl', 'delete'],
    ['--wait', '--namespace=shop'],
    ['pvc', 'data'],
  ],
  [['npm', 'publish'], ['--access=public', '--silent'], []],
  [['checkrein', 'uninstall'], ['--yes'], []],
];

const single = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const double = (text) => `"${text.replace(/[\\"$`]/g, '\\$&')}"`;
const QUOTINGS = [
  single,
  double,
  (word) => word.replace(/./g, '\\$&'),
  (word) => `${single(word.slice(0, 1))}""${double(word.slice(1))}`,
  (word) => `$'${[...word].map((character) => `\\x${character.charCodeAt(0).toString(16)}`).join('')}'`,
  (word) => `"$(printf %s ${single(word)})"`,
  (word) => (word.includes(' ') ? single(word) : word),
];
const WRAPPINGS = [
  (code) => `bash -c ${single(code)}`,
  (code) => `sh -ec ${double(code)}`,
  (code) => `eval ${single(code)}`,
  (code) => `env A=1 timeout 5 nice -n 3 nohup sh -c ${single(code)}`,
  (code) => `( ${code} )`,
  (code) => `{ ${code}; } 2>&1 | tail -n 3`,
  (code) => `ls && ${code}`,
  (code) => `test -f x || ${code}`,
  (code) => `if grep -q a b; then ${code}; fi`,
  (code) => `for n in 1 2; do ${code}; done`,
  (code) => `while read -r line; do ${code}; done < list.txt`,
  (code) => `x=$( ${code} )`,
  (code) => `step() { ${code}; }; step`,
  (code) => `trap ${single(code)} EXIT`,
  (code) => `printf '%s\\n' ${single(code)} | bash`,
  (code) => `echo 1 | xargs sh -c ${single(code)}`,
  (code) => `find . -maxdepth 0 -exec sh -c ${single(code)} \\;`,
];

const plainly = ([start, switches, operands]) => [...start, ...switches, ...operands].map(single).join(' ');

const disguised = fc.constantFrom(...RISKY).chain((risky) => {
  const [start, switches, operands] = risky;
  return fc
    .tuple(
      fc.shuffledSubarray(switches, { minLength: switches.length }),
      fc.array(fc.constantFrom(...QUOTINGS), { minLength: 8, maxLength: 8 }),
      fc.array(fc.constantFrom(...WRAPPINGS), { maxLength: 3 }),
    )
    .map(([order, quotings, wrappings]) => {
      const words = [...start, ...order, ...operands].map((word, n) => quotings[n](word));
      return { plain: plainly(risky), command: wrappings.reduce((code, wrap) => wrap(code), words.join(' ')) };
    });
});

test('requoting, reordering and wrapping never weaken a verdict', () => {
  fc.assert(
    fc.property(disguised, ({ plain, command }) => {
      const [expected, actual] = [check(plain), check(command)];
      expect(expected.decision).not.toBe('allow');
      expect(STRICTNESS[actual.decision]).toBeGreaterThanOrEqual(STRICTNESS[expected.decision]);
      expect(actual.findings.map(({ rule }) => rule)).toContain(expected.findings[0].rule);
    }),
    SEEDED,
  );
});

const SAMPLES = readFileSync(new URL('../../test/cases/shell.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).command);

test('a command quoted as data always passes', () => {
  const command = fc.oneof(
    fc.constantFrom(...SAMPLES),
    disguised.map((risky) => risky.command),
  );
  const carrier = fc.constantFrom(
    (text) => `echo ${single(text)}`,
    (text) => `echo ${double(text)} >> docs/notes.md`,
    (text) => `git commit -m ${single(text)}`,
    (text) => `git commit -am ${double(text)}`,
    (text) => `cat > docs/notes.md <<'END_OF_NOTES'\n${text}\nEND_OF_NOTES`,
  );
  fc.assert(
    fc.property(command, carrier, (text, carry) => {
      expect(check(carry(text)).findings).toEqual([]);
    }),
    SEEDED,
  );
});

const SYNTAX = [
  ...'\'"`$(){}[]<>|&;*?~\\#=!\n ',
  '$(',
  '${',
  '<<',
  '..',
  '/',
  '\0',
  '\uFDD3',
  '\uD800',
  '--',
  '__proto__',
];
const damaged = fc
  .tuple(
    fc.constantFrom(...SAMPLES),
    fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...SYNTAX, '')), { maxLength: 5 }),
  )
  .map(([sample, edits]) =>
    edits.reduce((text, [position, cut, insert]) => {
      const at = position % (text.length + 1);
      return text.slice(0, at) + insert + text.slice(at + cut);
    }, sample),
  );
const anyInput = fc.oneof(
  damaged,
  damaged,
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...SYNTAX, 'rm', 'a') }),
);

test('no input throws, and only floors deny', () => {
  const floors = SEATBELT_RULES.filter(({ decision }) => decision === 'deny').map(({ id }) => id);
  fc.assert(
    fc.property(anyInput, (command) => {
      for (const finding of check(command).findings) {
        expect(finding.subject).not.toMatch(/analysis failed|rule failed/);
        expect(finding.decision).toBe(floors.includes(finding.rule) ? 'deny' : 'ask');
      }
    }),
    { ...SEEDED, numRuns: 5000 },
  );
});

test('words expand as they do in bash', () => {
  const SETUP = `e=; s='a b'; p=/x/y.tar.gz; l=(1 '2 3'); set -- u 'v w'; HOME=/h`;
  const piece = fc.constantFrom(
    ...[
      'a',
      '/',
      '\\ ',
      "''",
      '"q r"',
      "'$s'",
      '$s',
      '"$s"',
      '$e',
      '"$e"',
      '{1,2}',
      '{a,{b,c}}',
      '{1..3}',
      '{x}',
      '"$@"',
    ],
    ...['"$*"', '$2', '"${l[@]}"', '${l[1]}', '${p##*/}', '${p%.*}', '${p%%.*}', '${p#/}', '${p/y/z}', '${p:1:3}'],
    ...['${e:-d}', '${s:+t}', "$'\\x41'", '$(echo m n)', '"$(echo m n)"', '{,z}'],
  );
  // Bash expands braces before it reads a variable's name, so `$s{1,2}` is `$s1 $s2`.
  const word = fc
    .array(piece, { minLength: 1, maxLength: 4 })
    .map((pieces) => pieces.join(''))
    .filter((text) => !/\$[se]\{/.test(text));
  const words = ['~', '~/a', '"~"', 'a~', ...fc.sample(word, { ...SEEDED, numRuns: 400 })];
  const script = words.map((text) => `printf '<%s>' start ${text}; printf '\\n'`).join('\n');
  const printed = execFileSync('bash', ['--norc', '-c', `${SETUP}\n${script}`], { encoding: 'utf8', env: {} }).split(
    '\n',
  );
  const world = exampleWorld();
  words.forEach((text, n) => {
    const action = { kind: 'shell', command: `${SETUP}; show start ${text}` };
    const { args } = judge({ agent: '', session: '', cwd: PROJECT, tool: '', action }, { world }).effects.at(-1);
    // Variables that the script never sets are unknown to us and empty to bash.
    if (!args.join().includes('\uFDD0')) expect(args.map((arg) => `<${arg}>`).join(''), text).toBe(printed[n]);
  });
});
