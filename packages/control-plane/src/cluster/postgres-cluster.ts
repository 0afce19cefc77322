import { sql } from 'kysely';
import pg from 'pg';
import { log, logEvent } from '../daemon/log.ts';
import type { Store } from '../storage/schema.ts';
import { EventBus, Listeners, type WorkspaceEvent } from '../workspaces/event-bus.ts';
import type { Cluster } from './cluster.ts';
import { Leadership } from './leadership.ts';
import { assembler, CHANNEL, DATABASE_TIME, NOTIFY, partsOf } from './notifications.ts';

const BEAT_MS = 500;
const RECONNECT_MS = 200;
/** An instance gives up the lead after the first, well before Postgres hands it on after the second. */
const [ANSWER_TIMEOUT_MS, IDLE_TIMEOUT_MS] = [5000, 15_000];
/** A gap reaches this far back, to cover clocks that differ and changes whose event was still to be sent. */
const GAP_MARGIN_MS = 5000;
const MAX_UNSENT_CHARACTERS = 16 * 1024 * 1024;

/** Advisory locks belong to a session, so Postgres frees them when an instance dies. */
const [LOCK_CLASS, LEADER, MEMBER] = [0x636b726e, 1, 2];

const JOIN = `listen ${CHANNEL}; set synchronous_commit = off;
  select set_config(name, '${IDLE_TIMEOUT_MS}', false) from pg_settings where name = 'idle_session_timeout';
  select pg_advisory_lock_shared(${LOCK_CLASS}, ${MEMBER})`;

const MEMBERS = `select pid from pg_locks where locktype = 'advisory' and classid = ${LOCK_CLASS} and objid = ${MEMBER}
  and database = (select oid from pg_database where datname = current_database())`;

const BEAT = `select ${DATABASE_TIME}::float8 as now,
  case when $1 then true else pg_try_advisory_lock(${LOCK_CLASS}, ${LEADER}) end as leads,
  array(${MEMBERS}) as members`;

export const hasInstances = async (db: Store['db']) => (await sql.raw(MEMBERS).execute(db)).rows.length > 0;

const NO_WORKSPACE = '';

type Sent = [workspace: string, name: string, data: unknown];

/** Instances on Postgres. One connection of each carries its events and holds its locks. */
export class PostgresCluster implements Cluster {
  readonly leadership = new Leadership();
  readonly remoteEvents: Cluster['remoteEvents'] = new Listeners();
  readonly gaps: Cluster['gaps'] = new Listeners();
  hasHadCompany = false;
  private readonly messages = new Listeners<WorkspaceEvent>();
  private readonly buses = new Map<string, EventBus>();
  private readonly name = crypto.randomUUID();
  private client: pg.Client | undefined;
  /** The connection takes one statement at a time. */
  private turn: Promise<unknown> = Promise.resolve();
  private members: number[] = [];
  private heardAt = Date.now();
  private joinedAt = 0;
  private lastId = 0;
  private unsent: string[] = [];
  private unsentCharacters = 0;
  private isSendDue = false;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  private constructor(private readonly url: string) {
    this.hear('gap', (since) => this.tellOfGap(since as number));
  }

  static async join(url: string): Promise<Cluster> {
    const cluster = new PostgresCluster(url);
    await cluster.connect();
    cluster.joinedAt = cluster.lastId;
    cluster.schedule();
    cluster.tell('joined', {});
    return cluster;
  }

  get size(): number {
    return Math.max(1, this.members.length);
  }

  get isLinked(): boolean {
    return this.client !== undefined;
  }

  busOf(workspace: string): EventBus {
    const bus = this.buses.get(workspace) ?? new EventBus(this.joinedAt, (event) => this.send(workspace, event));
    this.buses.set(workspace, bus);
    return bus;
  }

  tell(name: string, data: unknown): void {
    this.send(NO_WORKSPACE, { name, data });
  }

  hear(name: string, listener: (data: unknown) => void): void {
    this.messages.add((message) => message.name === name && listener(message.data));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.inTurn((client) => this.flush(client));
    const { client } = this;
    this.client = undefined;
    this.leadership.lose();
    await client?.end();
  }

  private async connect(): Promise<void> {
    const client = new pg.Client({
      connectionString: this.url,
      application_name: 'checkrein events',
      connectionTimeoutMillis: ANSWER_TIMEOUT_MS,
      query_timeout: ANSWER_TIMEOUT_MS,
    });
    const assemble = assembler();
    client.on('error', (error) => this.drop(client, error));
    client.on('notification', ({ payload = '' }) => {
      try {
        const batch = assemble(payload);
        if (batch) this.receive(batch.sentAt, JSON.parse(batch.text));
      } catch (error) {
        log(error);
      }
    });
    try {
      await client.connect();
      await client.query(JOIN);
      await this.beat(client);
      if (this.isClosed) throw new Error('the server is closing');
      this.client = client;
    } catch (error) {
      this.leadership.lose();
      client.end().catch(() => {});
      throw error;
    }
  }

  private drop(client: pg.Client, cause: unknown): void {
    if (this.client !== client) return;
    this.client = undefined;
    this.leadership.lose();
    client.end().catch(() => {});
    log(`lost the database's events, and will reconnect: ${(cause as Error).message}`);
  }

  private schedule(): void {
    if (this.isClosed) return;
    const step = () => (this.client ? this.inTurn((client) => this.beat(client)) : this.reconnect());
    this.timer = setTimeout(() => step().then(() => this.schedule()), this.client ? BEAT_MS : RECONNECT_MS);
  }

  private async reconnect(): Promise<void> {
    const { heardAt } = this;
    this.members = [];
    try {
      await this.connect();
    } catch {
      return;
    }
    logEvent('info', "the database's events are back");
    const hasDropped = this.unsentCharacters > MAX_UNSENT_CHARACTERS;
    await this.inTurn((client) => this.flush(client));
    if (hasDropped) this.tell('gap', heardAt);
    this.tellOfGap(heardAt);
  }

  private async beat(client: pg.Client): Promise<void> {
    const { rows } = await client.query(BEAT, [this.leadership.isHeld]);
    const [{ now, leads, members }] = rows as [{ now: number; leads: boolean; members: number[] }];
    // An instance that died may have committed a change and not told of it.
    const oneLeft = this.members.some((member) => !members.includes(member));
    if (oneLeft || !this.client) this.lastId = Math.max(this.lastId, now);
    if (oneLeft) this.tellOfGap(this.heardAt);
    this.members = members;
    this.hasHadCompany ||= members.length > 1;
    this.heardAt = Date.now();
    if (leads) this.leadership.win();
  }

  private tellOfGap(since: number): void {
    this.gaps.tell({
      since: new Date(since - GAP_MARGIN_MS),
      replay: (workspace, event) => this.deliver(workspace, { ...event, remote: true }),
    });
  }

  private inTurn(step: (client: pg.Client) => Promise<void>): Promise<unknown> {
    this.turn = this.turn.then(() => {
      const { client } = this;
      return client && step(client).catch((error) => this.drop(client, error));
    });
    return this.turn;
  }

  private send(workspace: string, { name, data }: WorkspaceEvent): void {
    // Only a lost link lets this much gather. The others then take the rejoining as a gap.
    if (this.unsentCharacters > MAX_UNSENT_CHARACTERS) return;
    const text = JSON.stringify([workspace, name, data] satisfies Sent);
    this.unsent.push(text);
    this.unsentCharacters += text.length;
    if (this.isSendDue) return;
    this.isSendDue = true;
    this.inTurn((client) => this.flush(client));
  }

  private async flush(client: pg.Client): Promise<void> {
    this.isSendDue = false;
    const { unsent, unsentCharacters } = this;
    const count = unsent.length;
    if (count === 0) return;
    await client.query(NOTIFY, [partsOf(`["${this.name}",[${unsent.join(',')}]]`)]);
    this.unsent = unsent.slice(count);
    this.unsentCharacters -= unsentCharacters;
  }

  /** Every instance counts the same batches from the same times, and so gives an event the same id. */
  private receive(sentAt: number, [sender, events]: [string, Sent[]]): void {
    this.lastId = Math.max(this.lastId, sentAt);
    const remote = sender !== this.name;
    this.hasHadCompany ||= remote;
    for (const [workspace, name, data] of events) {
      if (workspace !== NO_WORKSPACE) this.deliver(workspace, { name, data, remote });
      else if (remote) this.messages.tell({ name, data });
    }
  }

  private deliver(workspace: string, event: WorkspaceEvent): void {
    if (event.remote) this.remoteEvents.tell({ ...event, workspace });
    this.busOf(workspace).receive({ ...event, id: ++this.lastId });
  }
}
