import { createReadStream } from 'node:fs';

export const MAX_RECORD_BYTES = 16 * 1024 * 1024;
const NEWLINE = 10;

/**
 * A file's records, a chunk's worth at a time: its lines, or with `whole` the file as one.
 * One past the limit is `undefined`, and is never held in memory, as it would be by `readline`.
 */
export async function* recordsOf(file: string, whole: boolean, onRead: (bytes: number) => void) {
  let parts: Buffer[] = [];
  let size = 0;
  const add = (part: Buffer) => {
    size += part.length;
    if (size > MAX_RECORD_BYTES) parts = [];
    else parts.push(part);
  };
  const take = () => {
    const record =
      size > MAX_RECORD_BYTES ? undefined : (parts.length === 1 ? parts[0] : Buffer.concat(parts))?.toString();
    [parts, size] = [[], 0];
    return record;
  };
  for await (const chunk of createReadStream(file, { highWaterMark: 256 * 1024 }) as AsyncIterable<Buffer>) {
    const records: (string | undefined)[] = [];
    let start = 0;
    for (let end = whole ? -1 : chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      records.push(take());
      start = end + 1;
    }
    add(chunk.subarray(start));
    yield records;
    onRead(chunk.length);
  }
  yield [take()];
}
