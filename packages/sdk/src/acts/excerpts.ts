import { createHash } from 'node:crypto';
import type { Act } from '../wire/act.ts';

type HttpRequest = Extract<Act, { kind: 'http' }>['request'];

const URL_LENGTH = 2048;
const EXCERPT_BYTES = 4096;
/** The server refuses NUL, and the JSON escapes of the others would take binary data past an act's size. */
const CONTROL = /[^\P{Cc}\t\n\r]/gu;

const digest = (data: string | Buffer) => createHash('sha256').update(data).digest('base64url');

/** A request of any size as an act holds it: the start of its URL and body, with hashes that bind the whole. */
export function excerptOfRequest(method: string, url: string, body: Buffer | undefined): HttpRequest {
  return {
    method,
    url: url.slice(0, URL_LENGTH),
    ...(url.length > URL_LENGTH && { url_hash: digest(url), url_omitted: url.length - URL_LENGTH }),
    ...(body && {
      body_excerpt: body.toString('utf8', 0, EXCERPT_BYTES).replace(CONTROL, '\uFFFD'),
      body_hash: digest(body),
    }),
    ...(body && body.length > EXCERPT_BYTES && { body_omitted: body.length - EXCERPT_BYTES }),
  };
}

const tail = (count: number | null | undefined, of: string) =>
  count && count > 0 ? [`The last ${count} ${of} are not shown.`] : [];

/** A caller that gives no size may still have cut its text at the limit. */
const maybeCut = (excerpt: string | null | undefined, of: string) =>
  Buffer.byteLength(excerpt ?? '') >= EXCERPT_BYTES ? [`The ${of} may go on past what is shown.`] : [];

/** A sentence for each part of the real operation that the act leaves out, so that no person or rule has seen it. */
export function omissionsIn(act: Act): string[] {
  if (act.kind === 'tool') return (act.effects ?? []).flatMap(omissionsIn);
  if (act.kind === 'http') {
    const { url_omitted, body_omitted, body_excerpt } = act.request;
    const body = body_omitted ? tail(body_omitted, 'bytes of the body') : maybeCut(body_excerpt, 'body');
    return [...tail(url_omitted, 'characters of the URL'), ...body];
  }
  if (act.kind !== 'file' || (act.file.operation ?? 'write') !== 'write') return [];
  const { bytes, content_excerpt } = act.file;
  if (bytes == null) return maybeCut(content_excerpt, 'content');
  return tail(bytes - Buffer.byteLength(content_excerpt ?? ''), 'bytes of the content');
}
