import { version } from '../../package.json';
import { log, logAsJson, logEvent } from '../daemon/log.ts';
import { type Server, type ServerOptions, startServer } from './server.ts';

/** Below the 30 seconds after which Kubernetes kills a container. */
const GRACE_MS = 20_000;

function reloadTls(server: Server): void {
  try {
    server.reloadTls?.();
    logEvent('info', 'read the certificate again');
  } catch (error) {
    logEvent('error', `kept the old certificate: ${(error as Error).message}`);
  }
}

/** Runs the server as this process, until a signal ends it. A second signal ends it at once. */
export async function runServer(options: ServerOptions, onListening: (server: Server) => void): Promise<void> {
  logAsJson();
  const server = await startServer({ graceMs: GRACE_MS, ...options });
  process.on('unhandledRejection', log);
  const stops = ['SIGTERM', 'SIGINT', ...(server.reloadTls ? [] : ['SIGHUP'])];
  if (server.reloadTls) process.on('SIGHUP', () => reloadTls(server));
  const stopped = new Promise<string>((resolve) => {
    function stop(signal: string): void {
      for (const name of stops) process.off(name, stop);
      resolve(signal);
    }
    for (const name of stops) process.on(name, stop);
  });
  server.workspaces.cluster.leadership.whileHeld(() => logEvent('info', 'leading'));
  logEvent('info', 'listening', { url: server.url, version, database: options.databaseUrl ? 'postgres' : 'sqlite' });
  onListening(server);
  logEvent('info', 'shutting down', { signal: await stopped });
  await server.close();
  logEvent('info', 'stopped');
}
