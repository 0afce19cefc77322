import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, exampleWorld, rulesFor } from '../../test/example-world.ts';

const quoted = (code) => `'${code.replaceAll("'", `'\\''`)}'`;
const LANGUAGES = [
  {
    start: 'python3 -c',
    shows: (text) => `import os; print(${text})`,
    runs: (text) => `import os; os.system(${text})`,
  },
  { start: 'node -e', shows: (text) => `fs; console.log(${text})`, runs: (text) => `child_process.execSync(${text})` },
  { start: 'perl -e', shows: (text) => `print ${text}`, runs: (text) => `system ${text}` },
  { start: 'ruby -e', shows: (text) => `puts ${text}`, runs: (text) => `system(${text})` },
  { start: 'php -r', shows: (text) => `echo ${text};`, runs: (text) => `exec(${text});` },
  { start: 'awk', shows: (text) => `BEGIN { print ${text} }`, runs: (text) => `BEGIN { system(${text}) }` },
];
const RISKY = ['rm -rf ~/Documents', 'git push --force', `psql -c "DROP TABLE a"`, 'sudo reboot'];

test.each(LANGUAGES)('$start judges a command that it runs, and not one that it prints', ({ start, shows, runs }) => {
  for (const command of RISKY) {
    expect(rulesFor(`${start} ${quoted(runs(JSON.stringify(command)))}`)).toEqual(rulesFor(command));
    expect(rulesFor(`${start} ${quoted(shows(JSON.stringify(command)))}`)).toEqual([]);
  }
});

test.each(LANGUAGES)('$start reads any jumble of tokens without failing', ({ start }) => {
  const pieces = 'import os fs ( ) [ ] { } " \' ` , . : ; = / \\ # $x a 1 for in if not def => < > | s f \n'.split(' ');
  const jumble = fc.array(fc.constantFrom(...pieces, ' '), { maxLength: 30 }).map((parts) => parts.join(''));
  const reads = fc.property(jumble, (code) => {
    const failures = check(`${start} ${quoted(`import ${code}`)}`).findings.filter(({ subject }) =>
      /Error|undefined/.test(subject),
    );
    expect(failures).toEqual([]);
  });
  fc.assert(reads, { seed: 2 });
});

test.each([
  `python3 -c 'import os; ${'('.repeat(10_000)}os.remove("/etc/hosts")${')'.repeat(10_000)}'`,
  `node -e 'fs.rmSync(${'['.repeat(10_000)}${']'.repeat(10_000)})'`,
  `perl -e '${'f('.repeat(10_000)}'`,
  `node -e 'fs; const a = [${'1,'.repeat(99)}]; for (b of a) for (c of a) for (d of a) f(b)'`,
])('code past a limit asks (%#)', (command) => expect(rulesFor(command)).toContain('unanalysed'));

test('a stored script is followed with its arguments and its own place', () => {
  const files = {
    'scripts/clean.py': 'import shutil, pathlib\nshutil.rmtree(pathlib.Path(__file__).parents[1] / "dist")\n',
    'scripts/remove.mjs': 'import { rmSync } from "node:fs";\nrmSync(process.argv[2], { recursive: true });\n',
  };
  const world = exampleWorld({ files });
  expect(rulesFor('python3 scripts/clean.py', world)).toEqual([]);
  expect(rulesFor('node scripts/remove.mjs dist', world)).toEqual([]);
  expect(rulesFor('node scripts/remove.mjs ~/Documents', world)).toEqual(['delete-outside-project']);
});
