/** Work that yields wherever other work may come between. */
export type Steps<Result> = Generator<void, Result>;

export function finish<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export async function finishWithPauses<Result>(steps: Steps<Result>, pause: () => Promise<unknown>): Promise<Result> {
  let step = steps.next();
  for (; !step.done; step = steps.next()) await pause();
  return step.value;
}

/** For work that is done once. Callers that need it at the same time share its steps. */
export function once<Result>(begin: () => Steps<Result>): () => Steps<Result> {
  let steps: Steps<Result> | undefined;
  let step: IteratorResult<void, Result> | undefined;
  return function* () {
    while (!step?.done) {
      // Work that throws is begun again by the next caller, who then gets the error too.
      const running = steps ?? begin();
      steps = undefined;
      step = running.next();
      steps = running;
      yield;
    }
    return step.value;
  };
}
