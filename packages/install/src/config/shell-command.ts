import type { HookMode } from '@checkrein/sdk/local';

const quote = (word: string) => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** An argv as one line, for a host that hands its hooks to a shell. */
export const shellCommand = (argv: string[]): string => argv.map(quote).join(' ');

/** The same for a host that blocks on exit code 2 alone. A hook that crashes or is gone then fails as its mode says. */
export const failClosedCommand = (argv: string[], mode: HookMode, ...expansions: string[]): string =>
  `${[shellCommand(argv), ...expansions].join(' ')} || exit ${mode === 'blocking' ? 2 : 0}`;
