import { setTimeout as sleep } from 'node:timers/promises';
import type { Review } from '@checkrein/hooks-core';
import { ANSWER_SCHEMA, INSTRUCTIONS, readAnswer } from '@checkrein/hooks-core/review';
import type { ReviewerEndpoint } from '../wire/reviewer.ts';
import { Breaker } from './breaker.ts';
import { type Fault, faultOf, isAuthFault, type ProviderReply } from './faults.ts';
import { PROTOCOLS, type Task, urlOf } from './protocols.ts';

const DEFAULT_TIMEOUT_SECONDS = 8;
const RETRY_MS = 250;

export type Send = (request: {
  url: string;
  method: string;
  headers: Record<string, string>;
  body: string;
  timeoutMs: number;
}) => Promise<ProviderReply>;

const REVIEW_TASK: Task<Review> = {
  name: 'review',
  instructions: INSTRUCTIONS,
  schema: ANSWER_SCHEMA,
  read: readAnswer,
};

type Unavailable = { outcome: 'unavailable'; reason: string };

const unavailable = (why: string): Unavailable => ({ outcome: 'unavailable', reason: `${why}.` });

/** Puts questions to one provider. It never rejects, and never outlasts its deadline. */
export class ModelClient<Answer = Review> {
  readonly breaker: Breaker;
  /** The fields that a model has refused, as `model field`. */
  private readonly refused = new Set<string>();

  constructor(
    private readonly endpoint: ReviewerEndpoint & { key?: string },
    private readonly send: Send,
    private readonly now: () => number,
    private readonly task = REVIEW_TASK as Task as Task<Answer>,
  ) {
    this.breaker = new Breaker(now);
  }

  /** A client of the same model for another kind of question. */
  under(instructions: string): ModelClient<Answer> {
    return new ModelClient(this.endpoint, this.send, this.now, { ...this.task, instructions });
  }

  async ask(question: string, withinMs?: number): Promise<Answer | Unavailable> {
    const obstacle = this.breaker.obstacle();
    return obstacle ? unavailable(obstacle) : this.probe(question, withinMs);
  }

  /** Asks whatever the breaker says. */
  async probe(question: string, withinMs = Number.POSITIVE_INFINITY): Promise<Answer | Unavailable> {
    const { model, fallback_model, timeout_seconds = DEFAULT_TIMEOUT_SECONDS } = this.endpoint;
    const budget = Math.min(timeout_seconds * 1000, withinMs);
    const start = performance.now();
    let result = await this.withRetry(model, question, start + (fallback_model ? budget * 0.6 : budget));
    if ('kind' in result && !isAuthFault(result) && fallback_model)
      result = await this.withRetry(fallback_model, question, start + budget);
    this.breaker.note('kind' in result ? result : undefined);
    return 'kind' in result ? unavailable(result.why) : result.answer;
  }

  private async withRetry(model: string, question: string, deadline: number): Promise<{ answer: Answer } | Fault> {
    const result = await this.request(model, question, deadline);
    if (!('kind' in result) || result.kind !== 'passing') return result;
    const wait = result.retryAfterMs ?? RETRY_MS;
    if (performance.now() + wait + RETRY_MS > deadline) return result;
    await sleep(wait);
    return this.request(model, question, deadline);
  }

  private async request(model: string, question: string, deadline: number): Promise<{ answer: Answer } | Fault> {
    const { key, protocol: name } = this.endpoint;
    const protocol = PROTOCOLS[name];
    const extras = Object.entries(protocol.dispensable(this.task)).filter(
      ([field]) => !this.refused.has(`${model} ${field}`),
    );
    const reply = await this.send({
      url: urlOf(this.endpoint),
      method: 'POST',
      headers: { 'content-type': 'application/json', ...protocol.headers(key) },
      body: JSON.stringify({
        ...protocol.body(model, question, this.task.instructions),
        ...Object.fromEntries(extras),
      }),
      timeoutMs: Math.max(1, Math.ceil(deadline - performance.now())),
    }).catch(() => undefined);
    if (!reply) {
      const isLate = performance.now() + RETRY_MS / 10 >= deadline;
      return { kind: 'passing', why: isLate ? 'the provider took too long' : 'the provider cannot be reached' };
    }
    if (reply.status === 200) {
      const answer = answerIn(reply.text, name, this.task);
      return answer ? { answer } : { kind: 'lasting', why: `the reply is not a ${this.task.name}` };
    }
    const named = [400, 422].includes(reply.status) && extras.find(([field]) => reply.text.includes(field));
    if (!named) return faultOf(reply);
    this.refused.add(`${model} ${named[0]}`);
    return this.request(model, question, deadline);
  }
}

function answerIn<Answer>(
  text: string,
  protocol: ReviewerEndpoint['protocol'],
  task: Task<Answer>,
): Answer | undefined {
  try {
    return task.read(PROTOCOLS[protocol].reply.parse(JSON.parse(text)));
  } catch {
    return undefined;
  }
}
