// Hooks publish no events, since they have no time to spare.
// So while a console is open the database is looked at once a second, however many consoles there are.
import type { Pulse } from '@checkrein/sdk/wire';
import { log } from '../daemon/log.ts';
import { activityOf } from '../fleet/activity.ts';
import { stateOf } from '../fleet/state.ts';
import { waitingTally } from '../inbox/waiting.ts';
import { EventBus, type WorkspaceEvent } from '../workspaces/event-bus.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';

const LOOK_MS = 1000;

/** Most actions never wait, and these may come by the thousand. */
const concernsInbox = ({ name, data }: WorkspaceEvent) =>
  /^(?:plan|pairing)\./.test(name) || Boolean((data as { approval_expires_at?: string })?.approval_expires_at);

/** What consoles follow: the names of the workspace's events, `inbox.changed`, `ledger.grew`, `fleet.changed` and `pulse`. */
class ConsoleFeed {
  readonly bus = new EventBus();
  private readonly told = new Map<string, string>();
  private readonly names = new Set<string>();
  private followers = 0;
  private stop = () => {};
  private looking: Promise<void> = Promise.resolve();
  private isDue = false;

  constructor(private readonly workspace: Workspace) {}

  /** Returns the function that ends the following. */
  follow(): () => void {
    if (this.followers++ === 0) this.start();
    this.told.delete('pulse');
    this.lookSoon();
    return () => void (--this.followers === 0 && this.stop());
  }

  private start(): void {
    const timer = setInterval(() => this.lookSoon(), LOOK_MS);
    const unsubscribe = this.workspace.events.subscribe((event) => {
      this.names.add(event.name);
      if (concernsInbox(event) || !/^(?:action|guard)\./.test(event.name)) this.lookSoon();
    });
    this.stop = () => {
      clearInterval(timer);
      unsubscribe();
    };
  }

  private lookSoon(): void {
    if (this.isDue) return;
    this.isDue = true;
    this.looking = this.looking.then(() => this.look()).catch(log);
  }

  private async look(): Promise<void> {
    await new Promise(setImmediate);
    this.isDue = false;
    if (this.followers === 0) return;
    for (const name of this.names) this.bus.publish(name, {});
    this.names.clear();
    const inbox = await waitingTally(this.workspace);
    this.tell('inbox.changed', inbox);

    const activity = activityOf(this.workspace);
    const now = this.workspace.now().getTime();
    const states = (await activity.sessions()).map((session) => stateOf(session, inbox.sessions, now));
    const atHosts = states.filter(({ waits_in }) => waits_in === 'host').length;
    const working = states.filter(({ state }) => state === 'working').length;
    const pulse: Pulse = { requests: inbox.total, pairings: inbox.pairings, waiting: inbox.total + atHosts, working };
    this.tell('ledger.grew', activity.entries);
    this.tell('fleet.changed', pulse);
    this.tell('pulse', pulse, pulse);
  }

  /** Publishes an event if what it stands for has changed. */
  private tell(name: string, state: unknown, data: object = {}): void {
    const text = JSON.stringify(state);
    if (this.told.get(name) === text) return;
    this.told.set(name, text);
    this.bus.publish(name, data);
  }
}

export const consoleFeedOf = perWorkspace((workspace) => new ConsoleFeed(workspace));
