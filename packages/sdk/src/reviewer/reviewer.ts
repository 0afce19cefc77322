import { type Call, type Judgement, type Review, reviewed } from '@checkrein/hooks-core';
import {
  type Denials,
  denialsAfter,
  lineOf,
  MAX_EARLIER_CALLS,
  NO_DENIALS,
  questionFor,
  shownMessages,
  suspension,
} from '@checkrein/hooks-core/review';
import { exactHash } from '../acts/index.ts';
import { RecentMap } from '../world/recent-map.ts';
import type { ModelClient } from './model-client.ts';

const MAX_SESSIONS = 1000;

/** Where each session's denials are kept. A `Map` will do. */
export interface DenialStore {
  get(session: string): Denials | undefined | Promise<Denials | undefined>;
  set(session: string, denials: Denials): unknown;
}

const sessionOf = ({ session, agent }: Call) => (session ? `session ${session}` : `agent ${agent}`);

/** Refers calls to a model, with what their sessions did before. */
export class Reviewer {
  private readonly earlier = new RecentMap<string, string[]>(MAX_SESSIONS);
  private readonly said = new RecentMap<string, readonly string[]>(MAX_SESSIONS);
  private readonly doubted = new RecentMap<string, true>(MAX_SESSIONS);
  private counting: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly now: () => number,
    private readonly denials: DenialStore = new RecentMap(MAX_SESSIONS),
  ) {}

  /** Remembers a call, for the reviews of later ones. */
  note(call: Call, userMessages?: readonly string[]): void {
    const session = sessionOf(call);
    if (call.session && userMessages) this.said.set(session, shownMessages(userMessages));
    this.earlier.set(session, [...(this.earlier.get(session) ?? []), lineOf(call)].slice(-MAX_EARLIER_CALLS));
  }

  /** Without `given` messages of the user, those that the session last gave hold. */
  async settle(
    judgement: Judgement,
    model: ModelClient,
    given?: readonly string[],
    withinMs?: number,
  ): Promise<Judgement> {
    const session = sessionOf(judgement.situation.call);
    const suspended = suspension((await this.denials.get(session)) ?? NO_DENIALS, this.now());
    if (suspended) return reviewed(judgement, suspended);
    const userMessages = given ?? this.said.get(session) ?? [];
    const question = questionFor(judgement, { userMessages, earlierCalls: this.earlier.get(session) ?? [] });
    if (!question) return reviewed(judgement, { outcome: 'skipped', reason: 'the call is too large to show whole.' });
    const review = this.steadied(await model.ask(question, withinMs), judgement.situation.call, userMessages);
    // One at a time, or denials that arrive together would count as one.
    const counted = this.counting.then(() => this.count(session, review));
    this.counting = counted.catch(() => {});
    await counted;
    return reviewed(judgement, { ...review, knewRequest: userMessages.some((message) => message.trim() !== '') });
  }

  /** A person may have refused the call at the host's prompt, so only new words of theirs turn a doubt into a yes. */
  private steadied(review: Review, { agent, session, cwd, action }: Call, userMessages: readonly string[]): Review {
    const key = exactHash([agent, session, cwd, action, shownMessages(userMessages)]);
    if (review.outcome === 'deny' || review.outcome === 'unsure') this.doubted.set(key, true);
    const hasFlipped = review.outcome === 'allow' && this.doubted.has(key);
    return hasFlipped ? { outcome: 'unsure', reason: 'it did not allow this same call before.' } : review;
  }

  private async count(session: string, review: Review): Promise<void> {
    const before = (await this.denials.get(session)) ?? NO_DENIALS;
    const after = denialsAfter(before, review, this.now());
    if (after !== before) await this.denials.set(session, after);
  }
}
