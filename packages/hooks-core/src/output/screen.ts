import type { Policy } from '../decision/policy.ts';
import type { Finding } from '../decision/verdict.ts';
import { finishWithPauses } from '../long-text/steps.ts';
import { isSecretName } from '../redaction/secret-name.ts';
import type { Taint } from '../session/state.ts';
import { disarming, enclose, isJson } from './boundary.ts';
import { contentFinding, counts, named, stops } from './finding.ts';
import type { Origin } from './origin.ts';
import { type Pause, pacer } from './pace.ts';
import { findingSecretsToMask, isCursorName, type Placeholders, secretsToMask } from './placeholders.ts';
import type { Leaf } from './texts.ts';

export interface ScreenOptions {
  origin: Origin;
  policy: Policy;
  placeholders: Placeholders;
  /** 16 random hex digits. */
  boundaryId(): string;
  /** The tool says that it deals with no outside world. Its result is then enclosed only if it is suspect. */
  isClosed?: boolean;
  pause: Pause;
  /** The name by which a policy may mark the tool as sensitive. */
  tool?: string;
}

export interface Screened {
  /** What the model may see, for each text that was given. */
  texts: string[];
  /** Whether more has changed than the boundary around a text. */
  isAltered: boolean;
  /** Whether it is from outside, and gets a boundary. */
  isEnclosed: boolean;
  findings: Finding[];
  /** The placeholders' tags. */
  tags: string[];
  taints: Taint[];
  /** The value behind each pseudonym. */
  pseudonyms: Map<string, string>;
  /** Why the model may see none of it. */
  refusal?: Finding;
}

const MAX_NAMED_VALUE = 4096;

/** As in `{ "password": "…" }`, where only the key says that the value is a secret. */
function isNamedSecret(name: string, text: string): boolean {
  if (name === '' || text.length > MAX_NAMED_VALUE || !isSecretName(name) || isCursorName(name)) return false;
  return secretsToMask(text).length === 0 && secretsToMask(JSON.stringify({ [name]: text })).length > 0;
}

async function maskSecrets(texts: readonly string[], leaves: readonly Leaf[], { placeholders, pause }: ScreenOptions) {
  const pace = pacer(pause);
  const [all, kinds, tags] = [[] as string[], new Set<string>(), new Set<string>()];
  for (const [at, text] of texts.entries()) {
    const secrets = isNamedSecret(leaves[at]?.name ?? '', text)
      ? [{ id: 'secret', start: 0, end: text.length }]
      : await finishWithPauses(findingSecretsToMask(text), pause);
    let [masked, copied] = ['', 0];
    for (const { id, start, end } of secrets) {
      kinds.add(id);
      masked += text.slice(copied, start) + placeholders.mask(text.slice(start, end), id, (tag) => tags.add(tag));
      copied = end;
      await pause();
    }
    all.push(masked + text.slice(copied));
    await pace(text.length);
  }
  return { texts: all, kinds, tags: [...tags] };
}

let personal: Promise<typeof import('./personal.ts')> | undefined;

/** Its tables load on first use. */
export function personalData() {
  personal ??= import('./personal.ts');
  return personal;
}

export async function injectionIn(
  text: string,
  kind: 'content' | 'instructions',
  pause: Pause,
): Promise<{ names: string; isCertain: boolean } | undefined> {
  const { scanTextInSlices } = await import('../injection/index.ts');
  const { verdict, findings } = await scanTextInSlices(text, { source: '', kind }, pause);
  return verdict === 'clean'
    ? undefined
    : { names: named(findings.map(({ id }) => id)), isCertain: verdict === 'block' };
}

/** The one way from a tool to a model, for hooks, the gateway and the SDK. */
export async function screenTexts(leaves: readonly Leaf[], options: ScreenOptions): Promise<Screened> {
  const { origin, policy, boundaryId, pause } = options;
  const findings: Finding[] = [];
  let texts = leaves.map(({ text }) => text);
  let tags: string[] = [];
  let kinds = new Set<string>();

  const injection = origin === 'local' ? undefined : contentFinding('injection-in-output', policy);
  const patterns = injection && (await injectionIn(texts.join('\n'), 'content', pause));
  if (injection && patterns) findings.push({ ...injection, subject: patterns.names });
  const isHostile = counts(injection) && patterns?.isCertain === true;

  // Before secrets are looked for, since taking characters out can join one.
  const isBounded = (origin === 'web' || origin === 'mcp') && counts(contentFinding('content-boundary', policy));
  if (isBounded) {
    const pace = pacer(pause);
    for (const [at, text] of texts.entries()) {
      texts[at] = await finishWithPauses(disarming(text, { isHostile, isPage: origin === 'web' }), pause);
      await pace(text.length);
    }
  }

  const secret = contentFinding('secret-in-output', policy);
  if (secret) {
    const masked = await maskSecrets(texts, leaves, options);
    kinds = masked.kinds;
    if (masked.kinds.size > 0) findings.push({ ...secret, subject: named(masked.kinds) });
    if (counts(secret)) ({ texts, tags } = masked);
  }

  const personal = await (await personalData()).screenPersonal(texts, kinds, { ...options, leaves });
  texts = personal.texts;
  findings.push(...personal.findings);
  const taints: Taint[] = personal.taints ? ['personal'] : [];
  if (origin === 'web' || patterns) taints.push('external');

  await pause();
  const isAltered = texts.some((text, at) => text !== leaves[at]?.text);
  const id = isBounded && (!options.isClosed || patterns !== undefined) && boundaryId();
  if (id) texts = texts.map((text, at) => (leaves[at]?.isProse && !isJson(text) ? enclose(text, id) : text));
  return {
    texts,
    isAltered,
    isEnclosed: Boolean(id),
    findings,
    tags,
    taints,
    pseudonyms: personal.pseudonyms,
    refusal: findings.find(stops),
  };
}
