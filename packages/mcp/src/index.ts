export { serveStdio } from './stdio/serve-stdio.ts';
