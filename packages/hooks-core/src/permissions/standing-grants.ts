import type { Grant } from '../decision/relief.ts';
import type { Finding } from '../decision/verdict.ts';
import { redact } from '../redaction/redact.ts';
import {
  capabilitiesOf,
  type Deeds,
  effectKindsOf,
  patternOf,
  plainWordsOf,
  shapeOf,
  simpleCommandOf,
} from './footprint.ts';
import { RULE_IDS } from './rule-ids.ts';

/** The calls that a standing grant is for. */
export type Reach =
  | { grain: 'exact'; hash: string }
  | { grain: 'pattern'; words: string[]; effects: string[] }
  | { grain: 'tool'; tool: string }
  | { grain: 'permission'; capabilities: string[] };

/** What is kept of an ask, so that its answer can be learned from or made lasting. It holds no secret. */
export interface AskProfile {
  /** The rules that asked. */
  rules: string[];
  /** A hash, as are a pattern's `effects`: a secret that is cut from its context cannot be redacted. */
  shape: string;
  /** The domains that were asked about. */
  hosts: string[];
  /** How it may always be allowed, narrowest first. */
  offers: Reach[];
  /** Why there is no offer. */
  withheld?: string;
}

/** A hash of a JSON value, which this package cannot make itself. */
export type Digest = (value: unknown) => string;

const MAX_LISTED = 40;

function hashOf(deeds: Deeds, digest: Digest): string {
  const { tool, cwd, action, intent } = deeds.call;
  // The kinds of effect tell when a script that the call runs has begun to do something else.
  return digest([tool, cwd, action, intent ?? null, effectKindsOf(deeds)]);
}

function whyWithheld({ call, effects }: Deeds, asks: readonly Finding[]): string | undefined {
  const grave = asks.find(({ highRisk, ungrantable, failed }) => highRisk || ungrantable || failed);
  if (grave) return `the rule ${grave.rule} needs a person each time`;
  if (effects.some(({ kind, script }) => kind === 'unanalysed' && !script)) return 'part of it could not be analysed';
  return call.action.kind === 'shell' && !simpleCommandOf(call) ? 'it is a compound command' : undefined;
}

function offersFor(deeds: Deeds, digest: Digest): Reach[] {
  const words = patternOf(deeds);
  const effects = effectKindsOf(deeds).map((kind) => digest(kind));
  return [
    { grain: 'exact', hash: hashOf(deeds, digest) },
    ...(words && effects.length <= MAX_LISTED ? [{ grain: 'pattern' as const, words, effects }] : []),
    { grain: 'tool', tool: redact(deeds.call.tool) },
    { grain: 'permission', capabilities: capabilitiesOf(deeds) },
  ];
}

export function profileOf(deeds: Deeds, findings: readonly Finding[], digest: Digest): AskProfile {
  const asks = findings.filter(({ decision, observed }) => decision === 'ask' && !observed);
  const withheld = whyWithheld(deeds, asks);
  const hosts = asks.flatMap(({ rule, subject = '' }) =>
    rule === RULE_IDS.domain && /^[\w.-]{1,253}$/.test(subject) ? [subject] : [],
  );
  return {
    rules: [...new Set(asks.map(({ rule }) => rule))],
    shape: digest(shapeOf(deeds)),
    hosts: hosts.slice(0, MAX_LISTED),
    offers: withheld ? [] : offersFor(deeds, digest),
    withheld,
  };
}

function reaches(reach: Reach, deeds: Deeds, digest: Digest): boolean {
  switch (reach.grain) {
    case 'exact':
      return reach.hash === hashOf(deeds, digest);
    case 'pattern': {
      const { action } = deeds.call;
      if (action.kind !== 'shell' || !action.command.includes(reach.words[0] ?? '')) return false;
      const words = plainWordsOf(deeds.call);
      const startsAlike = !!words && reach.words.every((word, at) => words[at] === word);
      return startsAlike && effectKindsOf(deeds).every((kind) => reach.effects.includes(digest(kind)));
    }
    case 'tool':
      return reach.tool === deeds.call.tool;
    case 'permission':
      return capabilitiesOf(deeds).every((capability) => reach.capabilities.includes(capability));
  }
}

/** It lowers only the asks of the rules that the person saw when they gave it. */
export const asGrant = (
  { id, rules, reach }: { id: string; rules: string[]; reach: Reach },
  digest: Digest,
): Grant => ({
  id,
  rules,
  covers: (situation) => reaches(reach, situation, digest),
});

export function describeReach(reach: Reach): string {
  if (reach.grain === 'exact') return 'this very call';
  if (reach.grain === 'pattern') return `${reach.words.join(' ')} *`;
  return reach.grain === 'tool'
    ? `every call of ${reach.tool}`
    : `every call that needs ${reach.capabilities.join(', ')}`;
}
