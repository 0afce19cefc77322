import type { Call, Judgement, Policy } from '@checkrein/hooks-core';
import {
  type Account,
  addUsage,
  dayOf,
  type Moment,
  newAccount,
  type SessionEvent,
  SessionGuards,
  type SessionState,
  type Spending,
  usageOf,
} from '@checkrein/hooks-core/session';
import { isIncognito } from '@checkrein/sdk/acts';
import { type Machine, RecentMap } from '@checkrein/sdk/world';
import { log } from '../daemon/log.ts';
import { sha256 } from '../ledger/chain.ts';
import { MINUTE_MS } from '../storage/times.ts';
import { dayRow, sessionRow } from './state-row.ts';
import type { StateRecords } from './state-table.ts';
import { readUsage } from './transcript-usage.ts';

/** What a crash can lose. */
const SAVE_DELAY_MS = 250;
const ROWS_A_STATEMENT = 100;
const MAX_STORED_NAMES = 20_000;
const MAX_NAME = 128;
/** Sessions that were active this recently are loaded at once, as their agents' writes concern other sessions. */
const ACTIVE_MS = 15 * MINUTE_MS;
const MAX_ACTIVE = 50;

export const stateKeyOf = (name: string) => (name.length > MAX_NAME || name.includes('\0') ? sha256(name) : name);

/** Keeps the session guards' state: in memory for each call, and in the database shortly after. */
export class SessionWatch {
  private readonly guards: SessionGuards;
  /** A new session needs no look-up, since it is not among these. */
  private readonly stored = new RecentMap<string, true>(MAX_STORED_NAMES);
  private readonly changed = new Map<string, SessionState>();
  private day = { id: '', account: newAccount(), saved: '' };
  /** When the date was last looked at. */
  private minute?: number;
  private opened?: Promise<void>;
  private timer?: NodeJS.Timeout;
  private settling?: NodeJS.Timeout;
  private saving: Promise<void> = Promise.resolve();

  constructor(
    private readonly records: StateRecords,
    { remote }: Machine,
  ) {
    this.guards = new SessionGuards(!remote);
  }

  async check(call: Call, judged: Judgement, moment: Moment, transcript?: string): Promise<Judgement> {
    const { now, policy } = moment;
    const session = stateKeyOf(call.session);
    if (this.records.shared?.isNeeded())
      return this.change(session, now, (state, today) => this.guards.check(call, judged, moment, { state, today }));
    const state = this.isAtHand(session, now) ? this.take(session, now) : await this.open(session, now);
    if (state && transcript) readUsage(transcript, state, { policy, day: this.day });
    return this.guards.check(call, judged, moment, { state, today: this.day.account });
  }

  async note(name: string, event: SessionEvent, now = Date.now()): Promise<void> {
    await this.change(stateKeyOf(name), now, (state) => state && this.guards.note(state, event, now));
  }

  forget(name: string): void {
    this.guards.forget(stateKeyOf(name));
  }

  /** Counts what a transcript has gained. */
  async catchUp(name: string, transcript: string, policy: Policy): Promise<void> {
    const state = await this.open(stateKeyOf(name), Date.now());
    if (state) readUsage(transcript, state, { policy, day: this.day });
  }

  async spend(name: string, spending: Spending, policy: Policy, now: number): Promise<void> {
    const usage = usageOf(spending, policy);
    await this.change(stateKeyOf(name), now, (state, today) => {
      addUsage(today.used, usage);
      if (state) addUsage(state.account.used, usage);
    });
  }

  /** Lets `use` read or change today's account, or that of a session, if it is known. */
  async withAccount<T>(name: string | undefined, now: number, use: (account: Account) => T): Promise<T | undefined> {
    const key = stateKeyOf(name ?? '');
    const isKnown = name === undefined || this.guards.has(key) || (await this.records.find('session', key));
    return isKnown ? this.change(key, now, (state, today) => use(state?.account ?? today)) : undefined;
  }

  accountOf(name: string | undefined, now: number): Promise<Account | undefined> {
    return this.withAccount(name, now, (account) => account);
  }

  /** Resolves once every change so far is stored. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const write = () => this.write();
    this.saving = this.saving.then(write, write);
    return this.saving;
  }

  /** Beside other instances, memory may be stale, so each change goes through the database. */
  private async change<T>(
    key: string,
    now: number,
    work: (state: SessionState | undefined, today: Account) => T,
  ): Promise<T> {
    const { shared } = this.records;
    if (!shared?.isNeeded()) return work(await this.open(key, now), this.day.account);
    await this.save();
    const isStored = key !== '' && !isIncognito(key);
    return shared.change(isStored ? key : undefined, dayOf(now), (stored, today) => {
      if (isStored) this.guards.forget(key);
      const state = key === '' ? undefined : this.guards.stateOf(key, now, stored);
      const result = work(state, today);
      this.guards.settle();
      return { result, state };
    });
  }

  private settle(): void {
    try {
      this.guards.settle();
    } catch (error) {
      log(error);
    }
  }

  private async write(): Promise<void> {
    this.guards.settle();
    const { day } = this;
    const sessions = [...this.changed];
    for (const [id] of sessions) this.stored.set(id, true);
    this.changed.clear();
    const rows = sessions.map(([id, state]) => sessionRow(id, state));
    const account = JSON.stringify(day.account);
    if (day.id && account !== day.saved) rows.push(dayRow(day.id, day.account));
    try {
      while (rows.length > 0) await this.records.save(rows.splice(0, ROWS_A_STATEMENT));
      day.saved = account;
    } catch (error) {
      for (const [id, state] of sessions) this.changed.set(id, state);
      throw error;
    }
  }

  /** Loads what the session needs, and takes it that the caller will change it. */
  private async open(key: string, now: number): Promise<SessionState | undefined> {
    if (this.isAtHand(key, now)) return this.take(key, now);
    this.opened ??= this.loadActive(now).catch((error) => {
      this.opened = undefined;
      throw error;
    });
    await this.opened;
    if (dayOf(now) !== this.day.id) await this.turnTo(dayOf(now));
    this.minute = Math.floor(now / MINUTE_MS);
    return this.take(key, now, this.isAtHand(key, now) ? undefined : await this.load(key));
  }

  private isAtHand(key: string, now: number): boolean {
    return Math.floor(now / MINUTE_MS) === this.minute && (this.guards.has(key) || !this.stored.has(key));
  }

  private take(key: string, now: number, stored?: SessionState): SessionState | undefined {
    this.timer ??= setTimeout(() => this.save().catch(log), SAVE_DELAY_MS).unref();
    if (key === '') return undefined;
    // Events are applied between calls, or else the next call would have to do it.
    this.settling = this.settling?.refresh() ?? setTimeout(() => this.settle()).unref();
    const state = this.guards.stateOf(key, now, stored ?? (this.guards.has(key) ? undefined : this.changed.get(key)));
    if (!isIncognito(key)) this.changed.set(key, state);
    return state;
  }

  private async load(key: string): Promise<SessionState | undefined> {
    const row = this.changed.has(key) ? undefined : await this.records.find('session', key);
    return this.changed.get(key) ?? (row && JSON.parse(row.state));
  }

  private async loadActive(now: number): Promise<void> {
    const rows = await this.records.list('session');
    for (const { id } of rows.toReversed()) this.stored.set(id, true);
    for (const { id, seen_at } of rows.slice(0, MAX_ACTIVE)) {
      if (now - Date.parse(seen_at) < ACTIVE_MS) this.guards.stateOf(id, now, await this.load(id));
    }
  }

  private async turnTo(id: string): Promise<void> {
    await this.save();
    const saved = (await this.records.find('day', id))?.account ?? JSON.stringify(newAccount());
    if (this.day.id !== id) this.day = { id, account: JSON.parse(saved), saved };
  }
}
