import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Language } from '@checkrein/hooks-core';
import type { Act } from '../wire/act.ts';

export interface ExplainOptions {
  /** The default is the locale's. */
  language?: Language;
  /** The default is the current folder. */
  cwd?: string;
}

/** What a shell command or an act would do, a line for each step. Nothing runs. */
export async function explain(act: Act | string, { language, cwd = '.' }: ExplainOptions = {}): Promise<string[]> {
  const { explainAct } = await import('./engine.ts');
  const place = { home: homedir(), cwd: resolve(cwd) };
  return explainAct(typeof act === 'string' ? { kind: 'shell', command: act } : act, place, language);
}
