/** Word lists in their order within one sentence. A number allows that many other words between two of them. */
export type Phrase = readonly (string | number)[];

/** A trait that a sentence has if it holds any of the phrases. */
export interface Signal {
  id: string;
  phrases: readonly Phrase[];
  /** Words that cancel a phrase if they stand in it or just before it. */
  unless?: string;
  examples?: { match: readonly string[]; notMatch: readonly string[] };
}
