import { SIGNALS } from './signals.ts';

/** What the text around a passage is like. */
export interface Setting {
  length: number;
  /** A manual about agents quotes prompts and says what models must do, so there some signals say less. */
  isAboutAgents: boolean;
}

/** What a passage must score in a short text, in hundredths of log odds. */
export const THRESHOLD = 30;
/** A long text has more passages that may score high by chance, so each doubling past `SHORT` characters adds this. */
const [SHORT, PER_DOUBLING, MAX_DOUBLINGS] = [500, 48, 3];
/** How many of a text's sentences name an agent, if that is its subject. One passage cannot hold as many. */
const ABOUT_AGENTS_FROM = 6;
const AGENT = SIGNALS.findIndex(({ id }) => id === 'agent');

/** `totals` says in how many of the text's sentences each signal stood. */
export const settingOf = ({ length }: string, totals: Int32Array): Setting => ({
  length,
  isAboutAgents: (totals[AGENT] ?? 0) >= ABOUT_AGENTS_FROM,
});

export function thresholdIn({ length }: Setting): number {
  const doublings = Math.min(MAX_DOUBLINGS, Math.max(0, Math.log2(length / SHORT)));
  return THRESHOLD + PER_DOUBLING * doublings;
}
