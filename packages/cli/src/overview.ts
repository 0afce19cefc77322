// The lists that `--help` prints. Clipanion's own take three lines a command, and load ICU to sort them.
import type { CommandClass } from 'clipanion';
import type { Context } from './context.ts';

type Commands = CommandClass<Context>[];
export type Sections = Record<string, Commands>;

const WIDTH = 12;
const FOOTER = 'Add --help to a command for its options and examples.';

export const namesOf = ({ paths = [] }: Commands[number]): string[] => paths.map((path) => path.join(' '));

/** What a word does by itself, and the words that may follow it. */
function linesOf(word: string, commands: Commands): string[] {
  const alone = commands.find((command) => namesOf(command).includes(word));
  const paths = commands.flatMap((command) => (command === alone ? [] : (command.paths ?? [])));
  const verbs = [...new Set(paths.filter(([first]) => first === word).map(([, verb]) => verb))].join(' | ');
  const texts = alone ? [alone.usage?.description, verbs && `also: ${verbs}`] : [verbs];
  return texts.filter(Boolean).map((text, at) => `  ${(at === 0 ? word : '').padEnd(WIDTH)}${text}`);
}

export function overview(sections: Sections): string {
  return [
    "Checkrein checks an AI agent's tool calls before they run, and records them.",
    'Start with "checkrein activate".',
    ...Object.entries(sections).flatMap(([heading, commands]) => {
      const words = new Set(commands.map(({ paths }) => paths?.[0]?.[0] ?? ''));
      return ['', heading, ...[...words].flatMap((word) => linesOf(word, commands))];
    }),
    '',
    `${FOOTER} "checkrein --version" prints the version.`,
    '',
  ].join('\n');
}

export function commandList(commands: Commands): string {
  const rows = commands.map((command) => ({ name: namesOf(command)[0] ?? '', text: command.usage?.description }));
  const width = Math.max(...rows.map(({ name }) => name.length));
  return [...rows.map(({ name, text }) => `  checkrein ${name.padEnd(width)}  ${text}`), '', FOOTER, ''].join('\n');
}

/** Commands with a word that starts like this one: `status` leads to `daemon status`, and `docter` to `doctor`. */
export function unknownCommand(word: string, commands: Commands): string {
  const start = word.slice(0, 4).toLowerCase();
  const near = commands.flatMap(namesOf).flatMap((name) => {
    const words = name.split(' ');
    const at = words.findIndex((known) => start.length > 2 && known.startsWith(start));
    return at < 0 ? [] : `"${words.slice(0, at + 1).join(' ')}"`;
  });
  const guess = near.length > 0 ? ` Did you mean ${[...new Set(near)].slice(0, 4).join(' or ')}?` : '';
  return `there is no command ${JSON.stringify(word)}.${guess} Run "checkrein --help" for the list.`;
}
