import type { Call } from '../call/call.ts';
import type { Effect } from '../effects/effect.ts';
import { controlGrants } from '../permissions/control-steps.ts';
import { assessRisk, type Risk } from '../risk/risk.ts';
import type { World } from '../world/world.ts';
import type { Controls } from './controls.ts';
import { gatherEvidence } from './evidence.ts';
import type { Facts } from './facts.ts';
import { collectFindings, locate } from './findings.ts';
import type { ActiveRule, Policy, Situation } from './policy.ts';
import { type Grant, relieve } from './relief.ts';
import { weight } from './ruling.ts';
import { counts, type Finding, type Verdict } from './verdict.ts';

export interface Circumstances {
  world: World;
  /** Without one, the built-in rules decide alone. */
  policy?: Policy;
  facts?: Facts;
  controls?: Controls;
  /** The approvals and plan steps that were given for this call. */
  grants?: readonly Grant[];
  /** What the session guards object to. */
  alerts?: readonly ActiveRule[];
  /** What the risk rules found in the text that the call sends. */
  inText?: readonly Finding[];
}

export interface Judgement {
  effects: Effect[];
  verdict: Verdict;
  situation: Situation;
  /** Worked out on first use. */
  risk(): Risk;
  /** The same effects, decided with one more grant. */
  given(grant: Grant): Judgement;
  /** The same call, decided with one more effect. */
  also(effect: Effect): Judgement;
  /** The same effects, decided with what was found in the call's text. */
  finding(inText: readonly Finding[]): Judgement;
  /** The same effects, decided with the session guards' objections and the session's taint. */
  alerted(alerts: readonly ActiveRule[], taints: Facts['taints']): Judgement;
}

/** A glob or a loop can raise thousands of findings. The strictest ones are kept. */
const MAX_FINDINGS = 50;

export const isTeamAsk = (finding: Finding): boolean =>
  finding.layer === 'team' && finding.decision === 'ask' && counts(finding);

/** The team's asks lead the others, so that the cut never hides whose call it is to approve. */
const precedence = (finding: Finding) =>
  finding.relievedBy
    ? 0
    : weight(finding) * 10 + (isTeamAsk(finding) ? 4 : 0) + (finding.floor ? 2 : 0) + (finding.highRisk ? 1 : 0);

/** The ordered list: floors deny, grants lower what they may, the strictest finding left wins, and none passes. */
export function decide(call: Call, effects: Effect[], circumstances: Circumstances): Judgement {
  const { world, policy = [], facts = {}, controls = {}, grants = [] } = circumstances;
  let assessed: Risk | undefined;
  const risk = () => {
    assessed ??= assessRisk(call, effects, situation.raised);
    return assessed;
  };
  const situation: Situation = { call, world, policy, facts, controls, effects, raised: new Set(), risk };
  const evidence = gatherEvidence(effects);
  const found = collectFindings(evidence, situation, circumstances.alerts);
  const wholeCall = circumstances.inText && evidence.find(({ effect }) => effect.kind === 'call');
  if (wholeCall) {
    const owner = policy.some(({ name, privacy }) => name === 'team' && privacy) ? ({ layer: 'team' } as const) : {};
    for (const finding of circumstances.inText ?? []) found.set({ ...finding, ...owner }, wholeCall);
  }
  relieve(found.keys(), [...controlGrants(situation), ...grants], situation);
  const findings = [...found]
    .sort(([a], [b]) => precedence(b) - precedence(a))
    .slice(0, MAX_FINDINGS)
    .map(([finding, evidence]) => locate(finding, evidence));
  const strictest = findings.find(counts);
  const given = (grant: Grant) => decide(call, effects, { ...circumstances, grants: [...grants, grant] });
  const alerted: Judgement['alerted'] = (alerts, taints) =>
    decide(call, effects, { ...circumstances, alerts, facts: { ...facts, taints } });
  const also = (effect: Effect) => decide(call, [...effects, effect], circumstances);
  return {
    effects,
    verdict: { decision: strictest?.decision ?? 'allow', findings },
    situation,
    risk,
    given,
    alerted,
    also,
    finding: (inText) => decide(call, effects, { ...circumstances, inText }),
  };
}
