import { setTimeout as sleep } from 'node:timers/promises';
import type { SignedBundle, Synced, SyncRequest } from '@checkrein/sdk/wire';
import { log } from '../daemon/log.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type Bundle, openBundle, verifiedBundle } from './bundle.ts';
import { DoctorWatch } from './doctor-result.ts';
import { type Link, readLink, writeLink } from './link-file.ts';
import { Outbox } from './outbox.ts';
import { reachOf } from './ownership.ts';
import { reportOf } from './report.ts';
import type { Contact } from './status.ts';
import { cancelTeamRequests, TeamAsks, unreachable } from './team-asks.ts';
import { keepTeamHalts } from './team-halts.ts';
import { callTeam, isRevocation, Refusal } from './team-server.ts';

/** How long the server may hold a request. While a call waits on it, its silence must show soon. */
const WAIT_MS = { idle: 20_000, asking: 1500 };
const GRACE_MS = { idle: 10_000, asking: 2500 };
const BACKOFF_MS = { first: 50, most: 2000 };
/** One server of several may be restarting. */
const FAILURES_UNTIL_AWAY = 3;
const SHIP_EVERY_MS = 1000;
const FIRST_CONTACT_MS = 5000;
const LAST_SHIPMENT_MS = 3000;
const REVOKED = 'it has revoked this laptop';

export interface Surroundings {
  workspace: Workspace;
  /** The key of the laptop's ledger chain. */
  chain: string;
  /** The command line of the daemon's own runtime. */
  commandScript: string;
}

/** Keeps one laptop in step with its team. No hook waits for anything here, except for the answer to a team's ask. */
export class RunningLink {
  private readonly stopped = new AbortController();
  private readonly workspace: Workspace;
  private readonly asks: TeamAsks;
  private readonly outbox: Outbox;
  private readonly doctor: DoctorWatch;
  private bundle: Bundle | undefined;
  private exchange = new AbortController();
  private loops: Promise<unknown> = Promise.resolve();
  private lastContactAt: string | undefined;
  private shippingProblem: string | undefined;

  constructor(
    public link: Link,
    { workspace, chain, commandScript }: Surroundings,
  ) {
    const syncAnew = () => this.exchange.abort();
    this.workspace = workspace;
    this.asks = new TeamAsks(workspace, link, syncAnew);
    this.outbox = new Outbox(workspace, link, chain);
    this.doctor = new DoctorWatch(workspace.folder, commandScript, syncAnew);
    this.bundle = verifiedBundle(link.bundle, link.key);
    this.stopped.signal.addEventListener('abort', syncAnew);
  }

  async start(): Promise<void> {
    reachOf(this.workspace).obstacle = this.link.revoked && REVOKED;
    if (this.bundle) keepTeamHalts(this.workspace.folder, this.bundle.controls.halts);
    this.workspace.guard.workspacePolicies.changed();
    await this.asks.follow(this.stopped.signal);
    this.loops = Promise.all([this.keepInStep(), this.keepShipping()]).catch(log);
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    await this.loops;
  }

  /** Stops for good, and ships what is left if the server answers soon. */
  async leave(): Promise<void> {
    await this.stop();
    await cancelTeamRequests(this.workspace, 'this laptop has disconnected');
    keepTeamHalts(this.workspace.folder, []);
    this.workspace.guard.workspacePolicies.changed();
    await this.workspace.ledger.checkpoint();
    if (!this.link.revoked) await this.outbox.drain(AbortSignal.timeout(LAST_SHIPMENT_MS)).catch(log);
  }

  async contact(): Promise<Contact> {
    const reach = reachOf(this.workspace);
    const isUntried = () => !this.lastContactAt && !reach.obstacle && !this.isOver;
    for (let waited = 0; isUntried() && waited < FIRST_CONTACT_MS; waited += BACKOFF_MS.first)
      await this.pause(BACKOFF_MS.first);
    const problem = isUntried() ? 'its server has not answered yet' : (reach.obstacle ?? this.shippingProblem);
    return { problem, lastContactAt: this.lastContactAt, unshipped: await this.outbox.backlog() };
  }

  private get isOver(): boolean {
    return this.stopped.signal.aborted || this.link.revoked === true;
  }

  private pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.stopped.signal }).catch(() => {});
  }

  private async keepInStep(): Promise<void> {
    const reach = reachOf(this.workspace);
    for (let failures = 0; !this.isOver; ) {
      this.exchange = new AbortController();
      const { signal } = this.exchange;
      try {
        await this.sync(failures > 0 || !this.lastContactAt, signal);
        if (reach.obstacle) log(`the team's server at ${this.link.url} answers again`);
        reach.obstacle = undefined;
        failures = 0;
      } catch (error) {
        if (signal.aborted) continue;
        if (isRevocation(error)) return this.beRevoked();
        const isSilent = (error as { kind?: string }).kind === 'timeout';
        if (++failures >= FAILURES_UNTIL_AWAY || isSilent) {
          const why = unreachable(this.link, error);
          if (!reach.obstacle) log(`the team: ${why}`);
          reach.obstacle = why;
        }
        // At random, so that a team's laptops do not all come back at once.
        await this.pause(Math.min(BACKOFF_MS.first * 2 ** (failures - 1), BACKOFF_MS.most) * (0.5 + Math.random() / 2));
      }
    }
  }

  private async sync(isProbe: boolean, signal: AbortSignal): Promise<void> {
    const waiting = [...this.asks.waiting];
    const mood = waiting.length > 0 ? 'asking' : 'idle';
    const request: SyncRequest = {
      ...reportOf(this.link, this.bundle),
      doctor: this.doctor.latest(),
      waiting,
      wait_ms: isProbe ? 0 : WAIT_MS[mood],
    };
    const terms = { timeoutMs: request.wait_ms + GRACE_MS[mood], signal };
    const { bundle, answers } = await callTeam<Synced>(this.link, 'sync', request, terms);
    if (bundle) this.adopt(bundle);
    for (const answer of answers) await this.asks.apply(answer);
    this.lastContactAt = new Date().toISOString();
  }

  private adopt(signed: SignedBundle): void {
    const bundle = openBundle(signed, this.link.key);
    if (bundle.version <= (this.bundle?.version ?? 0)) throw new Error('it sent an older policy than this laptop has');
    this.refuseIfGone();
    // Halts go first, as each write waits for the disk.
    keepTeamHalts(this.workspace.folder, bundle.controls.halts);
    this.save({ bundle: signed });
    this.bundle = bundle;
    for (const topic of ['policy', 'controls']) this.workspace.events.publish(`${topic}.updated`, { change: 'team' });
  }

  private refuseIfGone(): void {
    if (readLink(this.workspace.folder)?.credential !== this.link.credential)
      throw new Error('this laptop has disconnected');
  }

  private save(changes: Partial<Link>): void {
    const { folder, guard } = this.workspace;
    this.refuseIfGone();
    writeLink(folder, { ...this.link, ...changes });
    this.link = { ...this.link, ...changes };
    guard.workspacePolicies.changed();
  }

  private async beRevoked(): Promise<void> {
    log(`the team at ${this.link.url} has revoked this laptop`);
    reachOf(this.workspace).obstacle = REVOKED;
    this.save({ revoked: true });
    await cancelTeamRequests(this.workspace, REVOKED);
  }

  private async keepShipping(): Promise<void> {
    for (; !this.isOver; await this.pause(SHIP_EVERY_MS)) {
      if (reachOf(this.workspace).obstacle) continue;
      try {
        await this.outbox.drain(this.stopped.signal);
        this.shippingProblem = undefined;
      } catch (error) {
        if (isRevocation(error)) this.exchange.abort();
        const said = `its server refuses this laptop's entries: ${(error as Error).message}`;
        this.shippingProblem = error instanceof Refusal ? said : unreachable(this.link, error);
      }
    }
  }
}
