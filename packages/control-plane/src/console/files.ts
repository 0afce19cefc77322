import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { notFound } from '../http/api-error.ts';

/** The runtime keeps them beside its programs, gzipped. */
const FOLDER = new URL('console/', import.meta.url);
const ASSET = /^\/assets\/([\w-]+\.\w+)$/;
const NOT_A_PAGE = /^\/(?:api|assets|\.well-known)(?:\/|$)/;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  // The tab's icon is drawn by the page.
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
];

const HEADERS = {
  'content-security-policy': POLICY.join('; '),
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  vary: 'accept-encoding',
};

/** The console's file for a request that no route takes: an asset, or for a browser's any other address the page. */
export function consoleFileFor({ req }: Context): string | undefined {
  if (req.method !== 'GET' && req.method !== 'HEAD') return undefined;
  const wantsPage = req.path === '/' || (req.header('accept')?.includes('text/html') && !NOT_A_PAGE.test(req.path));
  return wantsPage ? 'index.html' : ASSET.exec(req.path)?.[1];
}

export async function serveConsoleFile({ req }: Context, name: string): Promise<Response> {
  const packed = await readFile(new URL(`${name}.gz`, FOLDER)).catch(() => {
    throw notFound('File');
  });
  const takesGzip = /\bgzip\b/.test(req.header('accept-encoding') ?? '');
  const headers = {
    ...HEADERS,
    ...(takesGzip && { 'content-encoding': 'gzip' }),
    'content-type': getMimeType(name) ?? 'application/octet-stream',
    // An asset's name holds the hash of its content.
    'cache-control': name === 'index.html' ? 'no-cache' : 'public, max-age=31536000, immutable',
  };
  return new Response(takesGzip ? packed : await promisify(gunzip)(packed), { headers });
}
