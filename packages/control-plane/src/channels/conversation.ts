import { shortened } from '@checkrein/sdk/printable';
import type { ChannelUser } from '@checkrein/sdk/wire';
import { RecentMap } from '@checkrein/sdk/world';
import { currentAction } from '../actions/sweep.ts';
import { answerRequest } from '../approvals/answer.ts';
import { log } from '../daemon/log.ts';
import { ApiError } from '../http/api-error.ts';
import type { Signer } from '../ledger/entry.ts';
import { screenAndRecord } from '../privacy/screening.ts';
import { recordScreening } from '../screening/record.ts';
import { after, MINUTE_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type Card, type Choice, detailsOf } from './card.ts';
import type { Channel } from './channel-table.ts';
import { spendInvite } from './invites.ts';
import { changeChannel } from './manage.ts';
import { IN_MIND_MS, meantBy } from './meant.ts';
import { type MessageRow, Outbox } from './outbox.ts';
import { type Answer, type Wish, wishOf } from './reply-words.ts';
import { outcomeOf } from './request-card.ts';
import type { Incoming } from './services/service.ts';
import { WORDS } from './words.ts';

const MAX_LISTED = 20;
const MAX_STRANGERS = 20;
const STRANGER_QUIET_MS = 10 * MINUTE_MS;

/** Anyone can write to a bot. Each stranger gets a reply now and then, and a crowd gets none. */
export class Strangers {
  private told = new RecentMap<string, true>(MAX_STRANGERS);
  private since = 0;

  mayTell(id: string, now: Date): boolean {
    if (now.getTime() - this.since > STRANGER_QUIET_MS) {
      this.since = now.getTime();
      this.told = new RecentMap(MAX_STRANGERS);
    }
    if (this.told.has(id) || this.told.size === MAX_STRANGERS) return false;
    this.told.set(id, true);
    return true;
  }
}

/** What follows from one thing that a person did in a chat. It is the same for every service. */
export class Conversation {
  private readonly outbox: Outbox;
  private readonly words;
  private readonly chat: string;
  private readonly user: ChannelUser | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly channel: Channel,
    private readonly incoming: Incoming,
    private readonly strangers: Strangers,
  ) {
    this.outbox = new Outbox(workspace, channel.id);
    this.words = WORDS[channel.language];
    this.chat = incoming.chat ?? channel.chat ?? '';
    this.user = channel.users.find(({ id }) => id === incoming.user.id);
  }

  async take(): Promise<void> {
    const { text, via, target, isDirect } = this.incoming;
    const answered = target ? await this.messages.where('message_id', '=', target).executeTakeFirst() : undefined;
    const wish = wishOf(text, answered !== undefined);
    if (wish?.kind === 'link') return this.link(wish.code);
    if (this.chat !== this.channel.chat) return;
    if (via === 'reaction' && !(wish && answered?.kind === 'request')) return;
    // In a group, a "yes" or a 👍 is for whoever spoke last, and people talk about a request below it.
    const isExplicit = answered !== undefined || /^\s*[/／]/.test(text) || (wish && 'code' in wish && wish.code);
    if (!isDirect && !(wish && isExplicit)) return;
    if (!this.user) return this.turnAway(this.words.notListed(this.incoming.user.id));
    if (!(await this.isNew())) return;
    await this.grant(via === 'text' ? await this.screened(answered !== undefined) : wish, answered);
  }

  private get messages() {
    return this.outbox.rows.where('chat', '=', this.chat);
  }

  private get signer(): Signer {
    const { kind } = this.channel;
    const { id, name } = this.incoming.user;
    return { id: `${kind}:${id}`, name: shortened(this.user?.name ?? name ?? id, 100) };
  }

  private say(card: Partial<Card>, draft: Partial<Pick<MessageRow, 'kind' | 'about'>> = {}): Promise<void> {
    const reply = { title: this.words.replies, ...card, replyTo: this.incoming.thread };
    return this.outbox.add(reply, { ...draft, chat: this.chat });
  }

  private async isNew(): Promise<boolean> {
    const { store, id: workspace_id, now } = this.workspace;
    const event = { workspace_id, channel_id: this.channel.id, event_id: this.incoming.id };
    const added = await store.db
      .insertInto('channel_events')
      .values({ ...event, created_at: now().toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('event_id')
      .executeTakeFirst();
    return added !== undefined;
  }

  private async turnAway(title: string): Promise<void> {
    const { id, name } = this.signer;
    if (!this.strangers.mayTell(id, this.workspace.now())) return;
    const reason = `${name} is not listed as a user of the channel ${this.channel.name}.`;
    await recordScreening(this.workspace.guard.records, {
      agent: id,
      what: 'chat-message',
      source: this.channel.id,
      findings: [{ rule: 'chat-user-unlisted', decision: 'deny', reason }],
    });
    await this.say({ title });
  }

  private async link(code: string): Promise<void> {
    const { workspace, channel, signer, chat } = this;
    if (!(await spendInvite(workspace, channel.id, code)))
      return this.user ? undefined : this.turnAway(this.words.badInvite);
    const { id, name } = this.incoming.user;
    const users = [...channel.users, this.user ?? { id, name: name && signer.name }];
    await this.say({ title: this.words.linked });
    await changeChannel(workspace, signer, channel.id, { users, chat: channel.chat ?? chat });
  }

  /** The message's wish after the risk rules, whose masks then hold for the feedback in it. */
  private async screened(isReply: boolean): Promise<Wish | 'blocked' | undefined> {
    const passage = { text: this.incoming.text, direction: 'inbound', tool: `chat:${this.channel.kind}` } as const;
    const { text, decision, findings } = await screenAndRecord(this.workspace, passage, { agent: this.signer.id });
    if (decision !== 'block') return wishOf(text, isReply);
    const rules = findings.filter(({ action }) => action === 'block').map(({ rule, finds }) => `[${rule}] ${finds}`);
    await this.say({ title: this.words.blocked, details: detailsOf(rules) });
    return 'blocked';
  }

  private async grant(wish: Wish | 'blocked' | undefined, answered: MessageRow | undefined): Promise<void> {
    if (wish === 'blocked') return;
    if (wish?.kind === 'list') return this.list();
    if (wish?.kind !== 'answer' && wish?.kind !== 'batch') return this.say({ notes: this.words.help });
    const answers: Answer[] = wish.kind === 'batch' ? wish.choices.map((choice) => ({ choice })) : [wish];
    const named = wish.kind === 'answer' && wish.code;
    const codes = named ? [named] : await this.codesFor(answers.length, answered);
    if (!codes) return this.list(this.words.whichOne);
    const results = [];
    for (const [place, answer] of answers.entries()) results.push(await this.answer(codes[place] ?? '', answer));
    // The request's own message shows what a button or a reaction did.
    if (this.incoming.via === 'text' || results.some(({ isDone }) => !isDone))
      await this.say({ details: detailsOf(results.map(({ told }) => told)) });
  }

  private async codesFor(count: number, answered: MessageRow | undefined): Promise<string[] | undefined> {
    if (this.incoming.target) {
      const listed = answered?.kind === 'list' ? answered.about?.split(' ') : undefined;
      const codes = answered?.kind === 'request' ? [answered.code] : listed;
      return codes?.length === count ? codes : undefined;
    }
    const since = after(this.workspace.now(), -IN_MIND_MS);
    const recent = await this.messages
      .where('kind', '!=', 'note')
      .where((is) => is.or([is('state', '!=', 'closed'), is('closed_at', '>', since)]))
      .orderBy('created_at')
      .execute();
    return meantBy({ user: this.signer.id, at: this.incoming.at }, count, recent);
  }

  /** Shows what waits in a fixed order, to which a batch can then refer. */
  private async list(why?: string): Promise<void> {
    const open = this.messages.where('kind', '=', 'request').where('state', '=', 'open').where('closed_by', 'is', null);
    const rows = await open.orderBy('created_at').limit(MAX_LISTED).execute();
    if (!rows[0]) return this.say({ title: this.words.nothingWaits });
    const lines = rows.map(({ code, card }, place) => {
      const { act = '…' }: Card = JSON.parse(card);
      return `${place + 1}. ${code}  ${shortened(act, 80)}`;
    });
    const example = rows.map((_, place) => (place % 2 ? 'd' : 'a')).join(',');
    const notes = [why ?? [], this.words.howToPick(rows[0].code, example)].flat();
    const about = rows.map(({ code }) => code).join(' ');
    await this.say({ title: this.words.waiting, act: lines.join('\n'), notes }, { kind: 'list', about });
  }

  private async answer(code: string, answer: Answer): Promise<{ told: string; isDone?: boolean }> {
    const requests = this.messages.where('kind', '=', 'request').orderBy('created_at', 'desc');
    const row = await requests.where('code', '=', code).executeTakeFirst();
    if (!row) return { told: this.words.unknown };
    const { told, isDone } = await this.answerFor(row, answer).catch((error) => {
      if (error instanceof ApiError) return { told: error.message, isDone: false };
      log(error);
      return { told: this.words.failed, isDone: false };
    });
    return { told: `${code}: ${told}`, isDone };
  }

  private async answerFor(row: MessageRow, { choice, grain = 'exact', feedback }: Answer) {
    const { workspace, words, signer } = this;
    const id = row.about ?? '';
    const lateness = async () => {
      const action = await currentAction(workspace, id);
      return action.status !== 'pending_approval' && { told: words.tooLate(words.outcomes[outcomeOf(action)]) };
    };
    const refusal = (await lateness()) || this.refusalOf(row, choice);
    if (refusal) return { ...refusal, isDone: false };
    try {
      const { action } = await answerRequest(workspace, signer, id, {
        decision: choice === 'deny' ? 'deny' : 'allow',
        reasoning: feedback,
        always: choice === 'always' ? grain : undefined,
      });
      if (action.status === 'pending_approval') return { told: words.counted, isDone: false };
      await this.outbox.update(row, { closed_by: signer.id });
      return { told: words.done[choice], isDone: true };
    } catch (error) {
      const lost = await lateness();
      if (lost) return { ...lost, isDone: false };
      throw error;
    }
  }

  /** Words can do only what the message's buttons can. */
  private refusalOf({ card }: MessageRow, choice: Choice): { told: string } | undefined {
    const offered = (JSON.parse(card) as Card).buttons?.map((button) => button.choice) ?? [];
    if (choice === 'deny' || offered.includes(choice)) return undefined;
    return { told: offered.includes('allow') ? this.words.onlyOnce : this.words.unseen };
  }
}
