import { createInterface } from 'node:readline';
import type { Context } from '../context.ts';

/** Asks a yes-or-no question on stderr. @throws unless the answer is yes. */
export async function confirm({ stdin, stderr }: Context, question: string): Promise<void> {
  if (!('isTTY' in stdin && stdin.isTTY)) {
    throw new Error('Nothing was changed, because there is no terminal to ask on. Add --yes to go ahead.');
  }
  stderr.write(`${question} [y/N] `);
  const lines = createInterface({ input: stdin });
  const { value: answer = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new Error('Nothing was changed.');
}
