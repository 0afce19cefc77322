import type { Policy } from '@checkrein/hooks-core';
import type {
  ModelToTest,
  RestoredText,
  RiskRules,
  ScreenedWireText,
  TestedText,
  TextToScreen,
  TextToTest,
  ToolHits,
} from '../../wire/privacy.ts';
import type { ReviewerTest } from '../../wire/reviewer.ts';
import { NotFoundError } from '../errors.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

const POLICY_MS = 5000;

/** Personal data and the risk rules, under the policy in force. */
export class Privacy extends Resource {
  #known?: { policy: Policy; until: number };

  /** The privacy settings in force, for screening in this process. A DashClaw server has none. */
  async policy(): Promise<Policy> {
    if (this.#known && Date.now() < this.#known.until) return this.#known.policy;
    const { layers = [] } = await this.transport
      .get<{ layers?: Policy }>('/api/privacy/layers')
      .catch((error) => (error instanceof NotFoundError ? { layers: [] } : Promise.reject(error)));
    const policy = layers.map((layer) => ({ ...layer, rules: new Map(), overrides: new Map(), excepts: () => false }));
    this.#known = { policy, until: Date.now() + POLICY_MS };
    return policy;
  }

  rules(options?: RequestOptions): Promise<RiskRules> {
    return this.transport.get('/api/privacy/rules', undefined, options);
  }

  /** Gives the text to pass on. Its hits go on the ledger, and its pseudonyms are stored. */
  screen(params: TextToScreen, options?: RequestOptions): Promise<ScreenedWireText> {
    return this.transport.post('/api/privacy/screen', this.identity.named(this.identity.inSession(params)), options);
  }

  /** Puts what was found in a tool's result on the ledger. A DashClaw server keeps no such record. */
  async recordHits(params: ToolHits): Promise<void> {
    await this.transport
      .post('/api/privacy/hits', this.identity.named(this.identity.inSession(params)))
      .catch((error) => error instanceof NotFoundError || Promise.reject(error));
  }

  /** Like `screen`, under a draft if one is given. Nothing is stored. */
  test(params: TextToTest, options?: RequestOptions): Promise<TestedText> {
    return this.transport.post('/api/privacy/test', params, options);
  }

  /** Puts the values back in the place of their pseudonyms. It needs an admin key. */
  restore(text: string, options?: RequestOptions): Promise<RestoredText> {
    return this.transport.post('/api/privacy/restore', { text }, options);
  }

  /** `restore` for a model's chunks, wherever they cut a pseudonym. */
  async *restoreStream(
    chunks: AsyncIterable<string> | Iterable<string>,
    options?: RequestOptions,
  ): AsyncGenerator<string> {
    const { restoreStream } = await import('../../privacy/restore-stream.ts');
    yield* restoreStream(chunks, async (text) => (await this.restore(text, options)).text);
  }

  /** Has a local model scan a made-up sentence. It needs an admin key. */
  testModel(params: ModelToTest = {}, options?: RequestOptions): Promise<ReviewerTest> {
    return this.transport.post('/api/privacy/model-test', params, options);
  }
}
