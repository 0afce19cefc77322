import { createHmac, randomBytes } from 'node:crypto';
import { pseudonymFor, restorePseudonyms } from '@checkrein/hooks-core/privacy';
import { RecentMap } from '../world/recent-map.ts';
import { restoreStream } from './restore-stream.ts';

const MAX_PSEUDONYMS = 100_000;

/** Pseudonyms for one conversation, in memory only. `client.privacy` has ones that outlast the process. */
export class PseudonymStore {
  readonly #key = randomBytes(32);
  readonly #values = new RecentMap<string, string>(MAX_PSEUDONYMS);

  /** The same value always gets the same pseudonym, so a model can still tell who is who. */
  readonly pseudonym = (rule: string, value: string): string => {
    const pseudonym = pseudonymFor(rule, createHmac('sha256', this.#key).update(value).digest('hex'));
    this.#values.set(pseudonym, value);
    return pseudonym;
  };

  /** Takes over pseudonyms that were made elsewhere, each with its value. */
  add(values: ReadonlyMap<string, string>): void {
    for (const [pseudonym, value] of values) this.#values.set(pseudonym, value);
  }

  restore(text: string): string {
    return restorePseudonyms(text, (pseudonym) => this.#values.get(pseudonym));
  }

  restoreStream(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string> {
    return restoreStream(chunks, (text) => this.restore(text));
  }
}
