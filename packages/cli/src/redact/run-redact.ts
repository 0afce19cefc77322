import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { createRedactor, type TextStream } from '@checkrein/hooks-core/redaction';
import { messageOf } from '@checkrein/sdk/printable';
import type { Context } from '../context.ts';

const UTF16_MARK = /^(?:\xff\xfe|\xfe\xff)/;

/**
 * One character for each byte, so that any bytes come out as they went in. 0xA0 is part of many UTF-8 letters and
 * must not count as a space: it becomes a letter that Latin-1 encodes as the same byte.
 */
const asText = (bytes: Buffer) => bytes.toString('latin1').replaceAll('\xa0', '\u01a0');

/** `also` gets the redacted text, one character for each byte, and gives it back so. */
export async function runRedact(
  { stdin, stdout, cwd }: Context,
  file = '-',
  also: TextStream = { push: (text) => text, end: () => '' },
): Promise<void> {
  const name = file === '-' ? 'The input' : file;
  const redactor = createRedactor();
  /** False once the reader has left. */
  const write = (text: string) =>
    new Promise<boolean>((done) => stdout.write(Buffer.from(text, 'latin1'), (error) => done(!error)));
  let start = '';
  try {
    for await (const bytes of file === '-' ? stdin : createReadStream(resolve(cwd, file))) {
      const text = asText(bytes);
      if (start.length < 2) start += text.slice(0, 2);
      if (UTF16_MARK.test(start)) throw new Error('it is UTF-16. Convert it first: iconv -f UTF-16 -t UTF-8');
      const output = also.push(redactor.push(text));
      if (output && !(await write(output))) return;
    }
    await write(also.push(redactor.end()) + also.end());
  } catch (error) {
    throw new Error(`${name} cannot be read: ${messageOf(error)}`);
  }
}
