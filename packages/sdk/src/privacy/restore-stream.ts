import { restorableLength } from '@checkrein/hooks-core/privacy';

/** Passes a model's chunks on with `restore` applied, and holds back only a pseudonym that a chunk has cut. */
export async function* restoreStream(
  chunks: AsyncIterable<string> | Iterable<string>,
  restore: (text: string) => string | Promise<string>,
): AsyncGenerator<string> {
  let held = '';
  for await (const chunk of chunks) {
    const text = held + chunk;
    const ready = text.slice(0, restorableLength(text));
    held = text.slice(ready.length);
    if (ready) yield ready.includes('[PII:') ? await restore(ready) : ready;
  }
  if (held) yield held;
}
