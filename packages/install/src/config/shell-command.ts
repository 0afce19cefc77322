import type { HookMode } from '@checkrein/sdk/local';

const quote = (word: string) => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** An argv as one line of shell. */
export const shellCommand = (argv: string[]): string => argv.map(quote).join(' ');

/** For a host that hands its hooks to a shell. Loading a locale is a tenth of Perl's start, and no hook needs one. */
export const hookLine = (argv: string[]): string => `LC_ALL=C ${shellCommand(argv)}`;

/** The same for a host that blocks on exit code 2 alone. A hook that crashes or is gone then fails as its mode says. */
export const failClosedCommand = (argv: string[], mode: HookMode, ...expansions: string[]): string =>
  `${[hookLine(argv), ...expansions].join(' ')} || exit ${mode === 'passive' ? 0 : 2}`;
