import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { serveOnLoopback } from '../../../tooling/e2e/harness/loopback.ts';

type Step = (response: ServerResponse, body) => unknown;

export const answer =
  (status: number, body: unknown = {}, headers = {}): Step =>
  (response, sent) =>
    response.writeHead(status, headers).end(JSON.stringify(typeof body === 'function' ? body(sent) : body));

export const hangUp: Step = (response) => response.destroy();
export const staySilent: Step = () => {};

/** Answers one request with each step, and all later ones with the last. */
export async function scriptedServer(...steps: Step[]) {
  const seen: (Pick<IncomingMessage, 'method' | 'url' | 'headers'> & { body; at: number })[] = [];
  const server = await serveOnLoopback(async (request, response) => {
    const { method, url, headers } = request;
    const sent = await text(request);
    const body = sent.startsWith('{') ? JSON.parse(sent) : sent;
    seen.push({ method, url, headers, body, at: performance.now() });
    steps[Math.min(seen.length, steps.length) - 1](response, body);
  });
  onTestFinished(server.close);
  return { ...server, seen };
}
