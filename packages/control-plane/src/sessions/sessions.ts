import type { Records } from '../guard/records.ts';
import { sha256 } from '../ledger/chain.ts';
import { RecentMap } from '../storage/recent-map.ts';
import { projectRootOf, type Session } from './session.ts';

const MAX_IN_MEMORY = 500;

export class Sessions {
  /** Holds promises, so that two first events of one session agree. */
  private readonly recent = new RecentMap<string, Promise<Session>>(MAX_IN_MEMORY);

  constructor(
    private readonly records: Records['sessions'],
    private readonly home: string,
  ) {}

  /** The session that a caller calls `name`. If it is new, it starts in `folder`. */
  async enter(name: string, folder: string): Promise<Session> {
    const id = sha256(name);
    // Callers that name no session must not share one project.
    if (name === '') return this.begin(id, folder);
    try {
      return await this.recent.obtain(id, () => this.load(id, folder));
    } catch (error) {
      this.recent.delete(id);
      throw error;
    }
  }

  private begin(id: string, folder: string): Session {
    return { id, startFolder: folder, projectRoot: projectRootOf(folder, this.home) };
  }

  private async load(id: string, folder: string): Promise<Session> {
    const session = (await this.records.find(id)) ?? this.begin(id, folder);
    await this.records.save(session);
    return session;
  }
}
