import { escapeGlob } from './glob.ts';

const HOME = /(?<=^|[\s="'])(?:~|\$HOME|\$\{HOME\})(?=[/\s"'*]|$)/g;

/** Compiles `pattern` on first use, with `~` and `$HOME` expanded as the shell has expanded them in the command. */
export function withHome<Subject>(pattern: string, compile: (pattern: string) => (subject: Subject) => boolean) {
  let compiled: { home: string; matches(subject: Subject): boolean } | undefined;
  return (subject: Subject, home: string): boolean => {
    if (compiled?.home !== home) compiled = { home, matches: compile(pattern.replace(HOME, () => escapeGlob(home))) };
    return compiled.matches(subject);
  };
}
