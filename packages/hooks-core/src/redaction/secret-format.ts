import type { Span } from '../effects/effect.ts';

/** One way in which a secret appears in text. */
export interface SecretFormat {
  /** Shown in place of the secret. */
  id: string;
  /** It is looked for only where one of these starts, in any letter case. Each has two characters or more. */
  triggers: readonly string[];
  /** The triggers count only in their own letter case. */
  exact?: boolean;
  /** Adds the secrets that a trigger at `at` leads to, and returns where this format is next worth a look. */
  read(text: string, at: number, found: Secret[]): number;
}

export interface Secret extends Span {
  /** The name of its format. */
  id: string;
}

interface PatternFormat {
  id: string;
  /** Separated by `|`. */
  triggers: string;
  /**
   * Matches at the trigger. The secret is the last group that took part, which must end the match. A group named
   * `before`, in a lookbehind, adds to its start. A failure must cost a bounded number of steps.
   */
  pattern: string;
  flags?: string;
  /** Tells a secret from a look-alike. */
  accepts(secret: string, match: RegExpExecArray): boolean;
}

/** A look-alike is searched for secrets within, but only so far from its end that the time stays linear. */
const MAX_REREAD = 200;

/** V8 keeps a stack frame for each character under `x{20,}`, which a run of megabytes overflows. Under `x*` it keeps none. */
export const stackSafe = (pattern: string): string =>
  pattern.replace(/(\[(?:\\.|[^\]\\])+\]|\\w)\{(\d+),\}/g, '$1{$2}$1*');

export function patternFormat({ id, triggers, pattern, flags = '', accepts }: PatternFormat): SecretFormat {
  let sticky: RegExp | undefined;
  return {
    id,
    triggers: triggers.split('|'),
    read(text, at, found) {
      sticky ??= new RegExp(stackSafe(pattern), `y${flags}`);
      sticky.lastIndex = at;
      const match = sticky.exec(text);
      if (!match) return at;
      const end = sticky.lastIndex;
      const secret = (match.groups?.before ?? '') + (match.findLast((group) => group !== undefined) ?? '');
      if (!accepts(secret, match)) return end - MAX_REREAD;
      found.push({ start: end - secret.length, end, id });
      return end;
    },
  };
}
