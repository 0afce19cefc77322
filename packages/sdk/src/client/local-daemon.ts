import { existsSync } from 'node:fs';
import { Agent } from 'node:http';
import { join } from 'node:path';
import { daemonStatus, readDaemonFile, type StateLayout, startDaemon } from '../local/index.ts';
import { isAlive } from '../local/process.ts';
import { messageOf } from '../printable/index.ts';
import type { Endpoint, Locator } from './endpoint.ts';
import { ConnectionError, SetupError } from './errors.ts';

const NOT_INSTALLED =
  'Checkrein has no daemon on this machine. Run "checkrein daemon start" once, ' +
  'or set CHECKREIN_URL and CHECKREIN_API_KEY to use a server. createGuard() needs neither.';

/** Below the server's own limit, so that no request goes out on a connection that is closing. */
const IDLE_MS = 4000;

/** Finds the user's daemon, starts it if need be, and finds it again after a restart. */
export class LocalDaemon implements Locator {
  private known: (Endpoint & { pid: number }) | undefined;
  private search: Promise<Endpoint> | undefined;

  constructor(
    private readonly layout: StateLayout,
    private readonly options: { key?: string; runtime?: string },
  ) {}

  async locate(): Promise<Endpoint> {
    // Any program can take the port of a daemon that has ended.
    if (this.known && isAlive(this.known.pid)) return this.known;
    this.search ??= this.find().finally(() => {
      this.search = undefined;
    });
    return this.search;
  }

  forget(endpoint: Endpoint): void {
    if (this.known === endpoint) this.known = undefined;
  }

  private async find(): Promise<Endpoint> {
    // The socket lies in the user's own folder, so what it says can be trusted. The file alone may be stale.
    const status = await daemonStatus(this.layout);
    const { pid, url } = status.state === 'running' ? status : await this.start();
    const key = this.options.key ?? readDaemonFile(this.layout)?.key;
    if (!url || !key) throw new SetupError(`The daemon serves no API. Its log is ${this.layout.daemonLog}.`);
    this.known = { pid, url, key, agent: new Agent({ keepAlive: true, timeout: IDLE_MS }) };
    return this.known;
  }

  private async start() {
    const last = readDaemonFile(this.layout)?.start;
    const { runtime } = this.options;
    // Hooks must be answered by the pinned runtime, whoever starts the daemon.
    const script = [
      join(this.layout.runtime, 'daemon.js'),
      runtime && join(runtime, 'daemon.js'),
      last?.argv.find((word) => word.endsWith('daemon.js')),
    ].find((path) => path && existsSync(path));
    if (!script) throw new SetupError(NOT_INSTALLED);
    return startDaemon(this.layout, { script, env: last ? undefined : process.env }).catch((cause) => {
      throw new ConnectionError(messageOf(cause), false, { cause });
    });
  }
}
