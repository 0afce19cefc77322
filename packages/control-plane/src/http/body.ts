import type { IncomingMessage } from 'node:http';
import { MAX_BODY_BYTES } from '@checkrein/sdk/wire';
import { ApiError } from './api-error.ts';

const UTF8 = new TextDecoder('utf-8', { fatal: true });

const tooLarge = () =>
  new ApiError(413, `The body is larger than ${MAX_BODY_BYTES / 2 ** 20} MiB`, { maxBytes: MAX_BODY_BYTES });

function readBytes(incoming: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const cutOff = () => incoming.readableEnded || reject(new ApiError(400, 'The body was cut off'));
    if (Number(incoming.headers['content-length']) > MAX_BODY_BYTES) return reject(tooLarge());
    if (incoming.destroyed) return cutOff();
    const chunks: Buffer[] = [];
    let size = 0;
    incoming.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) chunks.push(chunk);
      else if (size - chunk.length <= MAX_BODY_BYTES) reject(tooLarge());
    });
    incoming.on('end', () => resolve(Buffer.concat(chunks)));
    incoming.on('close', cutOff);
  });
}

export const readForm = async (incoming: IncomingMessage): Promise<URLSearchParams> =>
  new URLSearchParams(String(await readBytes(incoming)));

/** No body reads as an empty object, so that the schema names the missing fields. */
export async function readJson(incoming: IncomingMessage): Promise<unknown> {
  const bytes = await readBytes(incoming);
  try {
    return bytes.length === 0 ? {} : JSON.parse(UTF8.decode(bytes));
  } catch {
    throw new ApiError(400, 'Invalid JSON body');
  }
}
