import { actionsIn, storedAction } from '../actions/action-table.ts';
import { currentAction } from '../actions/sweep.ts';
import { waitingIn } from '../inbox/waiting.ts';
import { sha256 } from '../ledger/chain.ts';
import { after, DAY_MS, MINUTE_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { Channel } from './channel-table.ts';
import { faultOf, noteFault } from './faults.ts';
import { destinationOf } from './kinds.ts';
import { type MessageRow, newCode, Outbox } from './outbox.ts';
import { closedCard, requestCard } from './request-card.ts';
import { type Service, ServiceError } from './services/service.ts';
import { WORDS } from './words.ts';

/** In a flood, the newest requests are sent, and the others as these are answered. */
const MAX_REQUESTS = 100;
/** After this many, the round starts again, so that answers are shown during a flood. */
const SENDS_A_ROUND = 10;
const LIST_MS = 10 * MINUTE_MS;

const isUnasked = ({ kind }: MessageRow) => kind === 'request' || kind === 'alert';

/** One round of bringing a channel's messages in line with the requests as they stand. */
export class Delivery {
  private readonly outbox: Outbox;

  constructor(
    private readonly workspace: Workspace,
    private readonly channel: Channel,
    private readonly service: Service,
    private readonly signal: AbortSignal,
  ) {
    this.outbox = new Outbox(workspace, channel.id);
  }

  /** Resolves with whether more is left. @throws if the service may take it later. */
  async run(): Promise<boolean> {
    const newest = waitingIn(this.workspace).actions.select('action_id').orderBy('created_at', 'desc');
    const waiting = (await newest.limit(MAX_REQUESTS).execute()).map(({ action_id }) => action_id).reverse();
    const active = await this.outbox.inState('open', 'queued');
    for (const row of active) {
      if (row.kind !== 'request') await this.dropIfStale(row);
      else if (!waiting.includes(row.about ?? '')) await this.closeIfOver(row);
    }
    await this.queue(waiting, active);
    const queued = await this.outbox.inState('queued');
    const repliesFirst = queued.sort((a, b) => Number(isUnasked(a)) - Number(isUnasked(b)));
    for (const row of repliesFirst.slice(0, SENDS_A_ROUND)) await this.send(row);
    return queued.length > SENDS_A_ROUND;
  }

  private async queue(waiting: string[], active: MessageRow[]): Promise<void> {
    const { workspace, channel, outbox } = this;
    const chat = destinationOf(channel);
    // The desktop is told of requests with or without a channel.
    if (chat === undefined || channel.kind === 'desktop') return;
    const known = new Set(active.map(({ subject }) => subject));
    let room = MAX_REQUESTS - active.filter(({ kind, state }) => kind === 'request' && state === 'queued').length;
    for (const about of waiting) {
      const subject = `${chat} ${about}`;
      if (known.has(subject) || room-- <= 0 || (await outbox.has(subject))) continue;
      const pending = actionsIn(workspace.store)
        .where('action_id', '=', about)
        .where('status', '=', 'pending_approval');
      const row = await pending.executeTakeFirst();
      const code = newCode();
      if (row)
        await outbox.add(await requestCard(workspace, channel, row, code), {
          kind: 'request',
          subject,
          code,
          about,
          chat,
        });
    }
  }

  private async dropIfStale(row: MessageRow): Promise<void> {
    const lifetime = row.kind === 'list' ? LIST_MS : DAY_MS;
    if (row.created_at < after(new Date(), -lifetime)) await this.outbox.close(row);
  }

  private async closeIfOver(row: MessageRow): Promise<void> {
    const { workspace } = this;
    const id = row.about ?? '';
    const action = (await storedAction(workspace.store, id)) && (await currentAction(workspace, id));
    if (action?.status === 'pending_approval') return;
    const { message_id: shown, code } = row;
    if (shown) {
      const card = await closedCard(workspace, WORDS[this.channel.language], JSON.parse(row.card), code, action);
      await this.attempt(() => this.service.replace(shown, card, this.addressOf(row)), row);
    }
    await this.outbox.close(row);
  }

  private async send(row: MessageRow): Promise<void> {
    const sent = await this.attempt(() => this.service.send(JSON.parse(row.card), this.addressOf(row)), row);
    const shown = sent && { message_id: sent.id, shown_at: new Date(sent.at || Date.now()).toISOString() };
    await (shown && row.about ? this.outbox.update(row, { state: 'open', ...shown }) : this.outbox.close(row, shown));
  }

  private addressOf({ chat, subject }: MessageRow) {
    return { chat, key: sha256(`${this.channel.id} ${subject}`).slice(0, 32) };
  }

  /** Resolves with nothing if the message is given up. */
  private async attempt<Result>(call: () => Promise<Result>, row: MessageRow): Promise<Result | undefined> {
    this.signal.throwIfAborted();
    const isElsewhere = row.chat !== destinationOf(this.channel);
    try {
      const result = await call();
      if (!isElsewhere) await this.report(null);
      return result;
    } catch (error) {
      this.signal.throwIfAborted();
      const { isFinal, retryAfterMs } = error instanceof ServiceError ? error.advice : ({} as ServiceError['advice']);
      // A stranger who blocks the bot, or a chat that was left, must not hold up the channel's own.
      if (isElsewhere) return undefined;
      // Neither a rate limit nor a message that someone deleted is a fault of the channel.
      if (!retryAfterMs && !(isFinal && row.message_id)) await this.report(faultOf(error));
      if (isFinal) return undefined;
      throw error;
    }
  }

  private async report(send_fault: string | null): Promise<void> {
    if (send_fault === this.channel.send_fault) return;
    this.channel.send_fault = send_fault;
    await noteFault(this.workspace, this.channel.id, 'send_fault', send_fault);
  }
}
