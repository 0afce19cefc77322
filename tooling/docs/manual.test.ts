// What the written pages show must exist: their links, their policies and their command lines.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parsePolicy } from '@checkrein/hooks-core/policy';
import { Cli } from 'clipanion';
import { expect, it } from 'vitest';
import { COMMANDS } from '../../packages/cli/src/commands/index.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const read = (page: string) => readFileSync(resolve(ROOT, page), 'utf8');
const MANUAL = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const PAGES = ['README.md', ...MANUAL];
const FENCE = /^```(\w*)\n(.*?)^```/gms;
const commands = Object.values(COMMANDS).flat();

const samplesIn = (...languages: string[]) =>
  PAGES.flatMap((page) =>
    Array.from(read(page).matchAll(FENCE), ([, language, text]) => ({ page, language, text })),
  ).filter(({ language }) => languages.includes(language));

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  Array.from(
    read(page)
      .replace(FENCE, '')
      .matchAll(/^#+ (.*)/gm),
    ([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-'),
  );

it('has links and anchors that resolve', () => {
  const broken = PAGES.flatMap((page) => {
    const prose = read(page)
      .replace(FENCE, '')
      .replace(/`[^`\n]*`/g, '');
    return Array.from(prose.matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g))
      .filter(([, path, anchor]) => {
        const target = path ? resolve(ROOT, dirname(page), path) : resolve(ROOT, page);
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`);
  });
  expect(broken).toEqual([]);
});

it('lists every page in the README', () => {
  const [, table] = read('README.md').split('## Documentation');
  expect(MANUAL.filter((page) => !table.includes(`(${page})`))).toEqual([]);
});

it('names every command in docs/cli.md', () => {
  const rows = read('docs/cli.md')
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .map((row) => row.split('|')[1].split(/[^\w-]+/));
  const paths = commands.map(({ paths }) => paths[0]);
  expect(paths.filter((path) => !rows.some((row) => path.every((word) => row.includes(word))))).toEqual([]);
});

const OTHER_PROGRAMS_YAML = /^(?:steps|scrape_configs):/m;

it.each(samplesIn('yaml').filter(({ text }) => !OTHER_PROGRAMS_YAML.test(text)))(
  'loads policy sample %# of $page',
  ({ text }) => {
    expect(parsePolicy(text, { home: '/home/ann', cwd: '/home/ann/shop' })).toEqual({ document: expect.anything() });
  },
);

it('shows only command lines that parse, in its pages and in --help', () => {
  const lines = [
    ...samplesIn('sh', 'console').flatMap(({ text }) => text.replaceAll('\\\n', ' ').split('\n')),
    ...commands.flatMap(({ usage }) => usage?.examples ?? []).map(([, line]) => line.replace('$0', 'checkrein')),
  ];
  const calls = lines.flatMap((line) =>
    Array.from(line.matchAll(/(?:^(?:\w+=\S+ )?|[$|&(] ?)checkrein ((?:'[^']*'|"[^"]*"|[^'"#|&<>)])*)/g), ([, rest]) =>
      Array.from(rest.match(/(?:'[^']*'|"[^"]*"|[^\s'"])+/g) ?? [], (word) => word.replace(/['"]/g, '')),
    ),
  );
  const faults = calls.flatMap((argv) => {
    try {
      Cli.from(commands.filter(({ paths }) => paths[0][0] === argv[0])).process(argv);
      return [];
    } catch (error) {
      return `${argv.join(' ')}: ${error.message}`;
    }
  });
  expect(calls.length).toBeGreaterThan(100);
  expect(faults).toEqual([]);
});
