import { type Judgement, needsReview } from '@checkrein/hooks-core';
import { ModelClient } from '../reviewer/model-client.ts';
import { ownEndpoint, sendToOwn } from '../reviewer/own-endpoint.ts';
import { Reviewer } from '../reviewer/reviewer.ts';

/** The review step of a guard that has no daemon. */
export function ownReviewer(options: unknown) {
  const model = new ModelClient(ownEndpoint('reviewer', options), sendToOwn, Date.now);
  const reviewer = new Reviewer(Date.now);
  return async (judgement: Judgement, userMessages?: readonly string[]): Promise<Judgement> => {
    const settled = needsReview(judgement) ? await reviewer.settle(judgement, model, userMessages) : judgement;
    reviewer.note(judgement.situation.call, userMessages);
    return settled;
  };
}
