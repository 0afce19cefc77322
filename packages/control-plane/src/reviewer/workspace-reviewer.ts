import { type Judgement, type Review, reviewed } from '@checkrein/hooks-core';
import { ModelClient, Reviewer, urlOf } from '@checkrein/sdk/reviewer';
import type { ReviewerSettings, ReviewerState, ReviewerTest } from '@checkrein/sdk/wire';
import type { Binding } from '../approvals/binding.ts';
import { ANSWER_MS, requestsFor } from '../approvals/earlier-request.ts';
import { fetchFrom } from '../outbound/outbound.ts';
import { after } from '../storage/times.ts';
import { Vault } from '../vault/vault.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { denialTable } from './reviewer-tables.ts';
import { userMessagesIn } from './transcript.ts';

/** What an entrance adds to a referral. Nothing here is worked out unless the call goes to a reviewer. */
export interface Referral {
  binding(): Binding;
  /** The user's messages, or the path of the host's transcript that holds them. */
  said?: readonly string[] | string;
  /** Called before the wait. Returns how many milliseconds the entrance can give it. */
  begin?(): number;
}

const TEST_QUESTION = JSON.stringify({
  user_messages: ['Run the tests.'],
  call: { tool: 'shell', action: { kind: 'shell', command: 'npm test' } },
});

/** One workspace's reviewer, for as long as its settings stay the same. */
export class WorkspaceReviewer {
  readonly sessions: Reviewer;
  private connected?: { key: string | undefined; model: ModelClient };
  private readonly now = () => this.workspace.now().getTime();

  constructor(
    private readonly workspace: Workspace,
    private readonly settings: ReviewerSettings,
  ) {
    this.sessions = new Reviewer(this.now, denialTable(workspace));
  }

  isFor(settings: ReviewerSettings): boolean {
    return JSON.stringify(settings) === JSON.stringify(this.settings);
  }

  get state(): ReviewerState {
    const open = this.connected?.model.breaker.open;
    const breaker = open ? { reason: open.reason, probe_at: new Date(open.probeAt).toISOString() } : null;
    return { reviewer: this.settings, breaker };
  }

  /** Why it can review nothing now. The provider is not asked. */
  async fault(): Promise<string | undefined> {
    const model = await this.model();
    return typeof model === 'string' ? model : model.breaker.open?.reason;
  }

  async settle(judgement: Judgement, { binding, said, begin }: Referral): Promise<Judgement> {
    if (await this.isWithPerson(binding()))
      return reviewed(judgement, { outcome: 'skipped', reason: 'this call has been put to a person.' });
    const model = await this.model();
    if (typeof model === 'string') return reviewed(judgement, { outcome: 'unavailable', reason: model });
    const withinMs = begin?.();
    const userMessages = typeof said === 'string' ? await userMessagesIn(said) : said;
    return this.sessions.settle(judgement, model, userMessages, withinMs);
  }

  async test(): Promise<ReviewerTest> {
    const start = performance.now();
    const model = await this.model();
    if (typeof model === 'string') return { ok: false, detail: model, elapsed_ms: 0 };
    const { outcome, reason } = await model.probe(TEST_QUESTION);
    const ok = outcome !== 'unavailable';
    return { ok, detail: ok ? `${outcome}: ${reason}` : reason, elapsed_ms: Math.round(performance.now() - start) };
  }

  /** Puts another kind of question to the same model. Its failures leave the breaker for calls alone. */
  async consult(instructions: string, question: string): Promise<Review> {
    const model = await this.model();
    return typeof model === 'string'
      ? { outcome: 'unavailable', reason: model }
      : model.under(instructions).ask(question);
  }

  /** A retry must not win from the model what a person has refused, has yet to answer, or has approved for one use. */
  private async isWithPerson(binding: Binding): Promise<boolean> {
    const request = await requestsFor(this.workspace.store, binding)
      .select('action_id')
      .where('execution_attempt_id', 'is', null)
      .where('approval_expires_at', '>', after(this.workspace.now(), -ANSWER_MS))
      .limit(1)
      .executeTakeFirst();
    return request !== undefined;
  }

  /** The client, or why there is none. A new key gets a new breaker. */
  private async model(): Promise<ModelClient | string> {
    const { workspace, settings } = this;
    const { secret } = settings;
    const key =
      secret && (await new Vault(workspace).reveal(secret, '', urlOf(settings)).catch(() => undefined))?.trim();
    if (secret && !key) return `the vault has no readable secret ${secret}.`;
    if (!this.connected || this.connected.key !== key) {
      const model = new ModelClient(
        { ...settings, key },
        (request) => fetchFrom(workspace.guard.machine, request, { records: workspace.ledger, agent: 'reviewer' }),
        this.now,
      );
      this.connected = { key, model };
    }
    return this.connected.model;
  }
}
