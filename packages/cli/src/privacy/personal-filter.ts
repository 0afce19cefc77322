import type { TextStream } from '@checkrein/hooks-core';
import { createPersonalMasker, LEVELS } from '@checkrein/hooks-core/privacy';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { policyFor } from './run-risk.ts';

/** Masks personal data in UTF-8 that comes and goes as one character for each byte. */
export async function personalFilter(context: Context, given = 's2'): Promise<TextStream> {
  const level = LEVELS.find((name) => name === given.toLowerCase());
  if (!level) throw new UsageError(`--level takes s1, s2 or s3, not ${JSON.stringify(given)}.`);
  const masker = createPersonalMasker(await policyFor(context), level);
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  const bytesOf = (text: string) => Buffer.from(text).toString('latin1');
  return {
    push: (bytes) => bytesOf(masker.push(decoder.decode(Buffer.from(bytes, 'latin1'), { stream: true }))),
    end: () => bytesOf(masker.push(decoder.decode()) + masker.end()),
  };
}
