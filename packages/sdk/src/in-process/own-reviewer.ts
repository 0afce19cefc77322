import { type Judgement, needsReview } from '@checkrein/hooks-core';
import * as z from 'zod';
import { secureFetch } from '../outbound/index.ts';
import { ModelClient, type Send } from '../reviewer/model-client.ts';
import { Reviewer } from '../reviewer/reviewer.ts';
import { exposesKey, reviewerEndpoint } from '../wire/reviewer.ts';

const optionsSchema = reviewerEndpoint
  .extend({ key: z.string().trim().optional() })
  .strict()
  .refine(({ key, url }) => !(key && url && exposesKey(url)), 'a key needs an https URL, or one on this machine');

/** The program itself names the endpoint, so it may be a private host. */
const send: Send = (request) =>
  secureFetch({ ...request, maxRedirects: 0 }, { loopback: true, hosts: [new URL(request.url).hostname] });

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
