import { redact } from '@checkrein/hooks-core';
import { type Leaf, liveTexts } from '@checkrein/hooks-core/output';
import {
  blockedFor,
  higher,
  joinFindings,
  type Level,
  type PrivacyLayer,
  type RiskFinding,
  screenText,
} from '@checkrein/hooks-core/privacy';
import * as z from 'zod';
import { CheckreinError } from '../client/errors.ts';
import { type PolicySource, policyFrom } from '../in-process/given-policy.ts';
import { messageOf } from '../printable/index.ts';
import { ownEndpoint, sendToOwn } from '../reviewer/own-endpoint.ts';
import type { ReviewerEndpoint } from '../wire/reviewer.ts';
import { isLocalModel, ModelScan, NOT_LOCAL } from './model-scan.ts';
import { PseudonymStore } from './pseudonym-store.ts';

type Model<Input, Reply> = (input: Input, options: { signal?: AbortSignal }) => Reply | PromiseLike<Reply>;

export interface RouterOptions<Input, Reply> {
  cloud: Model<Input, Reply>;
  local?: Model<Input, Reply>;
  /** What is done with S2 data. The default is `redact`. */
  s2?: 'redact' | 'pseudonymise' | 'local';
  /** What is done when input has to stay local and no local model answers. The default is `block`. */
  fallback?: 'block' | 'redact';
  /** How long the local model has to answer. The default is two minutes. */
  localTimeoutMs?: number;
  /** For its levels, keywords, patterns and risk rules. */
  policy?: PolicySource;
  /** A local model that looks for unstructured personal data. If it fails, the input counts as S3. */
  scanModel?: ReviewerEndpoint & { key?: string };
}

export interface Routed<Reply> {
  /** Pseudonyms in a string or in plain data are restored. Pass a stream's text through `pseudonyms.restoreStream`. */
  reply: Reply;
  route: 'cloud' | 'local';
  level: Level;
  findings: RiskFinding[];
  /** Set when the fallback was taken: why no local model answered. */
  fallback?: string;
}

export interface PrivacyRouter<Input, Reply> {
  /**
   * @param input A string, or messages of any shape. Every string in it is screened.
   * @param options.tools The tools whose results the input holds.
   * @throws {PrivacyBlockedError} if the policy blocks the input, or it has to stay local and cannot.
   */
  send(input: Input, options?: { signal?: AbortSignal; tools?: readonly string[] }): Promise<Routed<Reply>>;
  readonly pseudonyms: PseudonymStore;
}

/** Nothing was sent to the cloud. */
export class PrivacyBlockedError extends CheckreinError {
  override name = 'PrivacyBlockedError';

  constructor(
    message: string,
    readonly findings: readonly RiskFinding[],
  ) {
    super(message);
  }
}

const choices = z.object({
  cloud: z.function(),
  local: z.function().optional(),
  s2: z.enum(['redact', 'pseudonymise', 'local']).default('redact'),
  fallback: z.enum(['block', 'redact']).default('block'),
  localTimeoutMs: z.number().positive().max(3_600_000).default(120_000),
});

const treating = (s2: 'redact' | 'pseudonymise'): PrivacyLayer => ({
  trusted: true,
  privacy: { privacy: { levels: { s2, s3: 'redact' } } },
});
const isPlain = (value: unknown) =>
  typeof value === 'string' || Array.isArray(value) || (!!value && Object.getPrototypeOf(value) === Object.prototype);

/** Gives up on a model that ignores its signal too. */
async function within<Reply>(
  ms: number,
  outer: AbortSignal | undefined,
  ask: (signal: AbortSignal) => Reply | PromiseLike<Reply>,
) {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(new Error(`it gave no answer in ${ms} ms`)), ms);
  const signal = AbortSignal.any([late.signal, ...(outer ? [outer] : [])]);
  const aborted = new Promise<never>((_, fail) => signal.addEventListener('abort', () => fail(signal.reason)));
  try {
    return await Promise.race([aborted, ask(signal)]);
  } finally {
    clearTimeout(timer);
  }
}

function scannerFor(given: unknown): ModelScan {
  const endpoint = ownEndpoint('scanModel', given);
  if (!isLocalModel(endpoint)) throw new TypeError(`scanModel: ${NOT_LOCAL}`);
  return new ModelScan(endpoint, sendToOwn);
}

/** Sends S1 input to the cloud, S2 there without its personal data or else to a local model, and S3 only to a local one. */
export function createPrivacyRouter<Input, Reply>(options: RouterOptions<Input, Reply>): PrivacyRouter<Input, Reply> {
  const { data, error } = choices.safeParse(options);
  if (error) throw new TypeError(z.prettifyError(error));
  const { s2, fallback, localTimeoutMs } = data;
  const { cloud, local } = options;
  // The router's own layer keeps every level in sight, though the policy may turn its warnings off.
  const policy = [...policyFrom(options.policy), treating(s2 === 'pseudonymise' ? s2 : 'redact')];
  const scanner = options.scanModel && scannerFor(options.scanModel);
  const pseudonyms = new PseudonymStore();

  async function screen(leaves: readonly Leaf[], tools: readonly string[]) {
    const [texts, found] = [[] as string[], [] as RiskFinding[]];
    let unscanned: string | undefined;
    for (const { text, name } of leaves) {
      const isWorthScanning = scanner && !unscanned && !/^(?:role|type|id)$/.test(name);
      const scan = isWorthScanning ? await scanner.scan(text) : { hits: [] };
      if ('unavailable' in scan) unscanned = `the scan failed: ${scan.unavailable}`;
      const scanned = 'hits' in scan ? scan.hits : [];
      const screened = screenText({
        text,
        name,
        direction: 'inbound',
        policy,
        scanned,
        pseudonym: pseudonyms.pseudonym,
      });
      texts.push(redact(screened.text));
      found.push(...screened.findings);
    }
    for (const tool of tools) found.push(...screenText({ text: ' ', direction: 'inbound', tool, policy }).findings);
    return { texts, findings: joinFindings(found), unscanned };
  }

  async function askLocal(input: Input, signal?: AbortSignal): Promise<{ reply: Reply } | { failure: string }> {
    if (!local) return { failure: 'no local model is set' };
    try {
      return { reply: await within(localTimeoutMs, signal, (signal) => local(input, { signal })) };
    } catch (cause) {
      signal?.throwIfAborted();
      return { failure: `the local model failed: ${redact(messageOf(cause))}` };
    }
  }

  return {
    pseudonyms,
    async send(input, { signal, tools = [] } = {}) {
      signal?.throwIfAborted();
      const { leaves, withTexts } = liveTexts(input);
      const { texts, findings, unscanned } = await screen(leaves, tools);
      if (blockedFor(findings)) throw new PrivacyBlockedError(`The policy blocks ${blockedFor(findings)}.`, findings);
      const levels = findings.map(({ level, category }) => (category === 'credentials' ? 's3' : level));
      const level = levels.reduce(higher, unscanned ? 's3' : 's1') ?? 's1';
      const staysLocal = level === 's3' || (level === 's2' && s2 === 'local');
      const answer = staysLocal ? await askLocal(input, signal) : undefined;
      if (answer && 'reply' in answer) return { reply: answer.reply, route: 'local', level, findings };
      // Masks can only hide what was found.
      const cannotMask =
        unscanned ??
        (findings.some(({ rule }) => rule === 'tool-s3') ? 'it holds text of a sensitive tool' : undefined);
      if (answer && (fallback === 'block' || cannotMask)) {
        const why = cannotMask ? ` (${cannotMask})` : '';
        throw new PrivacyBlockedError(
          `The input is ${level.toUpperCase()}${why} and has to stay local, but ${answer.failure}.`,
          findings,
        );
      }
      const given = await cloud(withTexts(texts) as Input, { signal });
      const plain = isPlain(given) && liveTexts(given);
      const reply = plain
        ? (plain.withTexts(plain.leaves.map(({ text }) => pseudonyms.restore(text))) as Reply)
        : given;
      return { reply, route: 'cloud', level, findings, ...(answer && { fallback: answer.failure }) };
    },
  };
}
