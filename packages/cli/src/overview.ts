import type { CommandClass } from 'clipanion';
import type { Context } from './context.ts';

/** The text of `--help`: a line for each command. Clipanion's own takes three, and loads ICU to sort them. */
export function overview(commands: CommandClass<Context>[]): string {
  const rows = commands.map(({ paths, usage }) => ({ name: paths?.[0]?.join(' ') ?? '', text: usage?.description }));
  const width = Math.max(...rows.map(({ name }) => name.length));
  return [
    "Checkrein checks an AI agent's tool calls before they run, and records them.",
    '',
    ...rows.map(({ name, text }) => `  checkrein ${name.padEnd(width)}  ${text}`),
    '',
    'Add --help to a command for its options and examples. "checkrein --version" prints the version.',
    '',
  ].join('\n');
}
