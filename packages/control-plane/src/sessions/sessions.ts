import { setTimeout as sleep } from 'node:timers/promises';
import { isIncognito } from '@checkrein/sdk/acts';
import type { Machine } from '@checkrein/sdk/world';
import { projectRootOf, RecentMap } from '@checkrein/sdk/world';
import { log } from '../daemon/log.ts';
import type { Records } from '../guard/records.ts';
import { sha256 } from '../ledger/chain.ts';
import type { Session } from './session.ts';

const MAX_IN_MEMORY = 500;
const MAX_KEY = 256;

/** A name may be of any length, and only a hash of it is stored. */
const keyOf = (name: string) => (name.length > MAX_KEY ? sha256(name) : name);

type WantsIncognito = (session: Session) => Promise<boolean>;

export class Sessions {
  /** Holds promises, so that two first events of one session agree. */
  private readonly recent = new RecentMap<string, Promise<Session>>(MAX_IN_MEMORY);
  /** Resolves once every session entered so far is stored. */
  saved: Promise<void> = Promise.resolve();

  constructor(
    private readonly records: Records['sessions'],
    private readonly machine: Machine,
  ) {}

  /** The session that a caller calls `name`. If it is new, it starts in `folder`. */
  async enter(name: string, folder: string, wantsIncognito?: WantsIncognito): Promise<Session> {
    // Callers that name no session must not share one project.
    if (name === '') return this.begin('', folder);
    const key = keyOf(name);
    try {
      return await this.recent.obtain(key, async () =>
        isIncognito(name) ? this.begin('', folder) : this.load(sha256(name), folder, wantsIncognito),
      );
    } catch (error) {
      this.recent.delete(key);
      throw error;
    }
  }

  /** The session, if it is in memory. */
  recall(name: string): Promise<Session> | undefined {
    return this.recent.get(keyOf(name));
  }

  private begin(id: string, folder: string): Session {
    const { remote, home } = this.machine;
    return { id, startFolder: folder, projectRoot: remote ? undefined : projectRootOf(folder, home) };
  }

  private async load(id: string, folder: string, wantsIncognito?: WantsIncognito): Promise<Session> {
    const stored = await this.records.find(id);
    const session = stored?.startFolder ? stored : this.begin(id, folder);
    session.incognito = stored ? !stored.startFolder : await wantsIncognito?.(session);
    // The reply need not wait: a crash in between only lets the session's next event fix its project.
    this.saved = Promise.all([this.saved, sleep(1)])
      .then(() => this.records.save(session.incognito ? { id, startFolder: '' } : session))
      .catch(log);
    return session;
  }
}
