import type { Call } from '../call/call.ts';
import type { Effect } from '../effects/effect.ts';
import type { Language } from '../explanation/language.ts';
import type { Preset } from '../permissions/presets.ts';
import type { ApproverSettings } from '../policy/file/approvers-schema.ts';
import type { PrivacySections } from '../policy/file/privacy-schema.ts';
import type { SessionSections } from '../policy/file/session-schema.ts';
import type { Risk } from '../risk/risk.ts';
import type { World } from '../world/world.ts';
import type { Controls } from './controls.ts';
import type { Evidence } from './evidence.ts';
import type { Facts } from './facts.ts';
import type { Grant } from './relief.ts';
import type { Decision, Layer } from './verdict.ts';

/** What a layer can set a rule to. */
type Setting = Decision | 'observe';

/** What a decision is made from, beside the call's effects. */
export interface Situation {
  call: Call;
  world: World;
  policy: Policy;
  facts: Facts;
  controls: Controls;
  effects: readonly Effect[];
  /** Filled as the built-in rules run, whatever a layer then makes of them. */
  raised: Set<ActiveRule>;
  /** Worked out on first use, which has to come after the built-in rules. */
  risk(): Risk;
}

/** A rule as the decision list runs it, whether it is built in or comes from a policy. */
export interface ActiveRule {
  id: string;
  decision: Exclude<Decision, 'allow'>;
  reason: string;
  instead?: string;
  floor?: boolean;
  highRisk?: boolean;
  ungrantable?: boolean;
  /** Only its first match is reported. */
  once?: boolean;
  /** The kinds of effect that it looks at. `call` stands for the call as a whole. */
  on: readonly Evidence['effect']['kind'][];
  /** Returns what is at stake, or nothing if the rule does not apply. */
  match(evidence: Evidence, situation: Situation): string | false | undefined;
}

export type RuleIndex = ReadonlyMap<Evidence['effect']['kind'], readonly ActiveRule[]>;

/** How a person is asked about a hook's call. */
export interface Asking {
  via: 'host' | 'inbox';
  holdSeconds: number;
  expiryHours: number;
}

/** One layer's word on the sandbox. */
export type SandboxLists = Record<
  'writable' | 'readOnly' | 'readable' | 'unreadable' | 'domains' | 'deniedDomains',
  readonly string[]
>;

/** The parts of a policy that the session guards read. */
export type SessionSettings = Partial<SessionSections>;

/** One source of policy, compiled. */
export interface PolicyLayer {
  name: Exclude<Layer, 'built-in'>;
  /** A layer that is not trusted can only tighten. */
  trusted: boolean;
  /** Findings are only recorded, floors aside. */
  observes: boolean;
  incognito?: 'always' | 'never';
  language?: Language;
  /** Its rules are among `rules`. */
  preset?: Preset;
  allowedDomains?: readonly string[];
  approvals?: Partial<Asking>;
  approvers?: ApproverSettings;
  undo?: { maxMegabytes?: number; keepDays?: number };
  ledger?: { maxMegabytes?: number; keepDays?: number };
  sandbox?: SandboxLists;
  sessions?: SessionSettings;
  privacy?: PrivacySections;
  rules: RuleIndex;
  /** The fence around each job that it declares. */
  jobs?: ReadonlyMap<string, readonly ActiveRule[]>;
  /** Standing grants. They count only in a trusted layer. */
  grants?: readonly Grant[];
  overrides: ReadonlyMap<string, Setting>;
  /** Whether it wants a built-in rule as declared, whatever the other layers say. */
  insistsOn?(rule: Pick<ActiveRule, 'id' | 'decision'>): boolean;
  /** Whether one of the layer's exceptions turns the rule off here. */
  excepts(rule: string, evidence: Evidence, world: World): boolean;
}

/** The layers above the built-in one. */
export type Policy = readonly PolicyLayer[];

export function indexRules(rules: readonly ActiveRule[]): RuleIndex {
  const index = new Map<Evidence['effect']['kind'], ActiveRule[]>();
  for (const rule of rules) {
    for (const kind of rule.on) index.set(kind, [...(index.get(kind) ?? []), rule]);
  }
  return index;
}
