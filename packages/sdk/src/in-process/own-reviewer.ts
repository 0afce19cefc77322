import { type Judgement, needsReview } from '@checkrein/hooks-core';
import * as z from 'zod';
import { ModelClient, type Send } from '../reviewer/model-client.ts';
import { Reviewer } from '../reviewer/reviewer.ts';
import { exposesKey, reviewerEndpoint } from '../wire/reviewer.ts';

const optionsSchema = reviewerEndpoint
  .extend({ key: z.string().trim().optional() })
  .strict()
  .refine(({ key, url }) => !(key && url && exposesKey(url)), 'a key needs an https URL, or one on this machine');

/** A redirect is refused, as it would take the key along. */
const send: Send = async ({ url, timeoutMs, ...request }) => {
  const reply = await fetch(url, { ...request, redirect: 'error', signal: AbortSignal.timeout(timeoutMs) });
  return { status: reply.status, headers: Object.fromEntries(reply.headers), text: await reply.text() };
};

/** The review step of a guard that has no daemon. */
export function ownReviewer(options: unknown) {
  const { data, error } = optionsSchema.safeParse(options);
  if (error) throw new TypeError(`reviewer: ${z.prettifyError(error)}`);
  const model = new ModelClient(data, send, Date.now);
  const reviewer = new Reviewer(Date.now);
  return async (judgement: Judgement, userMessages?: readonly string[]): Promise<Judgement> => {
    const settled = needsReview(judgement) ? await reviewer.settle(judgement, model, userMessages) : judgement;
    reviewer.note(judgement.situation.call, userMessages);
    return settled;
  };
}
