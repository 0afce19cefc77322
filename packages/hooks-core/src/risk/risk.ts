import type { Call } from '../call/call.ts';
import type { ActiveRule } from '../decision/policy.ts';
import type { Effect } from '../effects/effect.ts';
import { classifyAct } from './act-risk.ts';
import { baseScore, declaredModifiers, type Modifier } from './declared-risk.ts';

const MISMATCH = { reason: 'declared type understates the act', delta: 10 };

/** In DashClaw's spelling, as it goes on the wire. */
export interface RiskBreakdown {
  base: { action_type: string; score: number };
  modifiers: Modifier[];
  server_total: number;
  template: null;
  client_reported: number | null;
  effective: number;
  predictive: null;
  final: number;
  evidence_derived: {
    derived_action_type: string;
    base_risk: number;
    modifiers: { reason: string; delta: number }[];
    total: number;
    mismatch: boolean;
    flags: string[];
  } | null;
}

export interface Risk {
  /** 0 to 100. */
  score: number;
  /** The declared type, or the act's own where that is riskier or none was declared. */
  type: string;
  /** Each telling type among the things that the act does. */
  actTypes: readonly string[];
  /** `evidence` when the real operation was seen, not only described. */
  source: 'declared' | 'evidence';
  breakdown: RiskBreakdown;
}

const total = (base: number, modifiers: readonly { delta: number }[]) =>
  Math.max(
    0,
    Math.min(
      100,
      modifiers.reduce((sum, { delta }) => sum + delta, base),
    ),
  );

/** The largest of the heuristic on what was declared, the caller's own number, and the score of the act. */
export function assessRisk(
  { action, intent }: Call,
  effects: readonly Effect[],
  raised: ReadonlySet<ActiveRule>,
): Risk {
  const act = classifyAct(action, effects, raised);
  const declared = intent?.type;
  // A program that we know nothing about contradicts no label, and a capability's label is the server's own.
  const isVouched = act?.type === 'other' || (act?.type === 'api' && declared === 'capability_invoke');
  const mismatch = !!act && !isVouched && declared !== undefined && baseScore(act.type) > baseScore(declared);
  const actModifiers = [...(act?.modifiers ?? []), ...(mismatch ? [MISMATCH] : [])];
  const evidence = act && {
    derived_action_type: act.type,
    base_risk: act.base,
    modifiers: actModifiers,
    total: total(act.base, actModifiers),
    mismatch,
    flags: act.flags,
  };
  const type = (mismatch ? act.type : declared) ?? act?.type ?? 'other';
  // A hook declares no type, and the base of a derived one would put every edit at 60.
  const base = {
    action_type: declared ?? type,
    score: declared === undefined && evidence ? evidence.total : baseScore(declared ?? type),
  };
  const modifiers = declaredModifiers(intent ?? {});
  const serverTotal = total(base.score, modifiers);
  const score = total(Math.max(serverTotal, intent?.risk ?? 0, evidence?.total ?? 0), []);
  return {
    score,
    type,
    actTypes: act?.types ?? [],
    source: act || !intent || ('input' in action && action.input !== undefined) ? 'evidence' : 'declared',
    breakdown: {
      base,
      modifiers,
      server_total: serverTotal,
      template: null,
      client_reported: intent?.risk ?? null,
      effective: score,
      predictive: null,
      final: score,
      evidence_derived: evidence ?? null,
    },
  };
}
