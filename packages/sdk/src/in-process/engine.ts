import { setImmediate } from 'node:timers/promises';
import {
  controlsFor,
  downloadsPackages,
  explain,
  type Judgement,
  judge,
  type Language,
  languageOf,
  type Policy,
  type PolicyDocument,
  sendsText,
} from '@checkrein/hooks-core';
import { screenCall } from '@checkrein/hooks-core/privacy';
import { toolResult } from '@checkrein/hooks-core/session';
import { callOf, endingOf, exactHash, WIRE_DECISIONS, wireFindings } from '../acts/index.ts';
import { stateLayout } from '../local/index.ts';
import { type Act, actSchema } from '../wire/act.ts';
import type { AgentEnd, UsageReport } from '../wire/budget.ts';
import { type Proposal, proposalSchema } from '../wire/guard.ts';
import { ControlFiles, copyAround, describeMachine, projectRootOf, realWorld } from '../world/index.ts';
import type { GuardDecision } from './create-guard.ts';
import { policyFrom } from './given-policy.ts';
import { LocalSessions } from './local-sessions.ts';

interface Place {
  home: string;
  cwd: string;
}

const requestSchema = proposalSchema.extend({ act: actSchema });

function checked(proposal: Proposal) {
  const { data, error } = requestSchema.safeParse(proposal);
  if (error) throw new TypeError(error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '));
  return data;
}

/** An act's judgement outside any session, and without the user's controls. */
export function judgeAct(act: Act, { home, cwd }: Place, policy?: Policy): Judgement {
  const machine = describeMachine(stateLayout(home), process.env);
  const world = realWorld(machine, projectRootOf(cwd, machine.home));
  return judge(callOf(checked({ action_type: 'auto', act }), cwd), { world, policy });
}

export function explainAct(act: Act, place: Place, language: Language = languageOf([], process.env)): string[] {
  return explain(judgeAct(act, place).effects, language);
}

/** Returns the function that decides. This module is loaded on demand, since it brings the whole engine. */
export async function startEngine(source: PolicyDocument | string | undefined, place: Place, reviewer?: unknown) {
  const review = reviewer === undefined ? undefined : (await import('./own-reviewer.ts')).ownReviewer(reviewer);
  const policy = policyFrom(source, place);
  const machine = describeMachine(stateLayout(place.home), process.env);
  const project = projectRootOf(place.cwd, machine.home);
  const files = new ControlFiles(machine.stateFolder);
  const sessions = new LocalSessions();
  const decide = async (proposal: Proposal, callId?: string): Promise<GuardDecision> => {
    const data = checked(proposal);
    const call = callOf(data, place.cwd);
    const world = realWorld(machine, (call.subagent && copyAround(call.cwd, machine.home)) ?? project);
    const controls = controlsFor(files.read(), call, { project, now: Date.now(), digest: exactHash });
    const first = judge(call, { world, controls, policy });
    let screened = sendsText(first) ? await screenCall(first, setImmediate) : first;
    if (downloadsPackages(screened)) screened = await (await import('./installs.ts')).withNearMisses(screened, machine);
    const judged = sessions.check(call, screened, { world, policy }, callId);
    const { verdict, risk, effects } = review ? await review(judged, data.user_messages) : judged;
    const isStopped = verdict.decision === 'ask' || verdict.decision === 'deny';
    const observed = verdict.findings.filter((finding) => finding.observed);
    return {
      decision: WIRE_DECISIONS[verdict.decision],
      findings: wireFindings(verdict.findings),
      observed: wireFindings(observed.map((finding) => ({ ...finding, observed: false }))),
      risk_score: risk().score,
      explanation: isStopped ? explain(effects, languageOf(policy, process.env)) : undefined,
      act: data.act,
      cwd: call.cwd,
    };
  };
  return {
    decide,
    policy,
    ran: (session: string, callId: string, excerpt: string | undefined, failed: boolean) =>
      sessions.note(session, { kind: 'result', callId, result: toolResult(excerpt, failed) }),
    spend: (report: UsageReport) => sessions.spend(report, policy),
    end: (end: AgentEnd) => sessions.note(end.session_id, endingOf(end)),
  };
}
