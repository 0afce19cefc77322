export { runServer } from './run.ts';
export { type Server, type ServerOptions, startServer } from './server.ts';
