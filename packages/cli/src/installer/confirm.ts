import { createInterface } from 'node:readline';
import type { Context } from '../context.ts';

export const hasTerminal = ({ stdin }: Context): boolean => 'isTTY' in stdin && !!stdin.isTTY;

/** Asks a yes-or-no question on stderr. */
export async function agrees({ stdin, stderr }: Context, question: string): Promise<boolean> {
  stderr.write(`${question} [y/N] `);
  if (stdin.readableEnded) return false;
  const lines = createInterface({ input: stdin });
  const { value: answer = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** @throws unless the answer is yes. */
export async function confirm(context: Context, question: string): Promise<void> {
  if (!hasTerminal(context)) {
    throw new Error('Nothing was changed, because there is no terminal to ask on. Add --yes to go ahead.');
  }
  if (!(await agrees(context, question))) throw new Error('Nothing was changed.');
}
