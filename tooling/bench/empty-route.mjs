// The least that a Hono server can do for a request, as the yardstick for the API.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';

const app = new Hono().post('/api/guard', (context) => context.json({}));
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => console.log(`http://127.0.0.1:${port}`));
