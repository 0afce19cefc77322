import { createHash } from 'node:crypto';
import { html, raw } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { ApiError } from '../http/api-error.ts';
import type { OpenRoute, Visit } from '../http/visit.ts';

const STYLE = `
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
main { max-width: 30rem; margin: 12vh auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.5rem; margin: .25rem 0 1rem }
header, dt, small { opacity: .7 }
dd { margin: 0 0 .75rem; overflow: hidden }
label { display: block; margin: .5rem 0 }
input[type=password], button { font: inherit; padding: .5rem .9rem; border: 1px solid #888; border-radius: .4rem }
input[type=password] { width: 100%; box-sizing: border-box }
button { margin: 1rem .5rem 1rem 0; cursor: pointer }
.main { background: #1d4ed8; border-color: #1d4ed8; color: #fff }
[role=alert] { border-left: .25rem solid #dc2626; padding-left: .75rem }
`;
const STYLE_HASH = createHash('sha256').update(STYLE).digest('base64');

/** A refusal that a person will read. */
export class PageError extends ApiError {}

interface Page {
  title: string;
  /** Made with `html`, which escapes every value. */
  body: ReturnType<typeof html>;
  status?: ContentfulStatusCode;
  /** Such as `https:`. Browsers hold the redirects after a form to `form-action` too. */
  leavesTo?: string;
}

export async function showPage({ context }: Visit, { title, body, status = 200, leavesTo = '' }: Page) {
  const page = await html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Checkrein</title>
<style>${raw(STYLE)}</style>
<main><header>Checkrein</header><h1>${title}</h1>${body}</main>
</html>`;
  return context.html(page, status, {
    'content-security-policy': `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; base-uri 'none'; frame-ancestors 'none'; form-action 'self' ${leavesTo}`,
    'x-frame-options': 'DENY',
    'x-content-type-options': 'nosniff',
    // With no-referrer, a browser sends its forms with "Origin: null".
    'referrer-policy': 'same-origin',
  });
}

/** A route for browsers. It shows a `PageError` as a page. */
export const pageRoute = (method: 'GET' | 'POST', path: string, handle: OpenRoute['handle']): OpenRoute => ({
  methods: [method],
  paths: [path],
  async handle(visit) {
    try {
      return await handle(visit);
    } catch (error) {
      if (!(error instanceof PageError)) throw error;
      const body = html`<p role="alert">${error.message}</p>`;
      return showPage(visit, { title: 'That did not work', body, status: error.status });
    }
  },
});
