import { redact } from '@checkrein/hooks-core';
import { type Hit, hitsOfAnswer, SCAN_TASK, type ScanAnswer } from '@checkrein/hooks-core/privacy';
import { ModelClient, type Send } from '../reviewer/model-client.ts';
import type { ReviewerEndpoint } from '../wire/reviewer.ts';

/** Small enough for a local model's context. Parts overlap by a few sentences. */
const PART = 6000;
const OVERLAP = 400;
const MAX_LENGTH = 256 * 1024;

const NEARBY =
  /^(?:[a-z\d-]+|\[::1\]|\[f[cd][\da-f:]+\]|(?:127|10)(?:\.\d+){3}|(?:192\.168|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+){2}|.+\.(?:localhost|local|lan|internal|home\.arpa))$/;

/** Whether a model runs on this machine or its own network. */
export const isLocalModel = ({ url }: Pick<ReviewerEndpoint, 'url'>): boolean =>
  url !== undefined && NEARBY.test(new URL(url).hostname);

export const NOT_LOCAL = 'the model is not on this machine or a private network, and a scan shows it the whole text.';

export type ScanResult = { hits: Hit[] } | { unavailable: string };

/** Has a local model find the personal data that no pattern can. */
export class ModelScan {
  private readonly model: ModelClient<ScanAnswer>;

  constructor(
    private readonly endpoint: ReviewerEndpoint & { key?: string },
    send: Send,
    now: () => number = Date.now,
  ) {
    this.model = new ModelClient(endpoint, send, now, SCAN_TASK);
  }

  async scan(text: string): Promise<ScanResult> {
    if (!isLocalModel(this.endpoint)) return { unavailable: NOT_LOCAL };
    if (text.length > MAX_LENGTH) return { unavailable: `the text is longer than ${MAX_LENGTH} characters.` };
    const hits: Hit[] = [];
    for (let from = 0; from === 0 || from + OVERLAP < text.length; from += PART - OVERLAP) {
      const part = text.slice(from, from + PART);
      if (part.trim() === '') continue;
      const answer = await this.model.ask(JSON.stringify({ text: redact(part) }));
      if (!('quotes' in answer)) return { unavailable: answer.reason };
      for (const { rule, start, end } of hitsOfAnswer(part, answer))
        hits.push({ rule, start: from + start, end: from + end });
    }
    return { hits };
  }
}
