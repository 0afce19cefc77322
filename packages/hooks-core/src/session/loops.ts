import type { ActiveRule } from '../decision/policy.ts';
import { alert, type SessionRuleId } from './alerts.ts';
import type { Step } from './state.ts';

export const MAX_STEPS = 16;

type Next = Pick<Step, 'call' | 'shape'>;

interface Loop {
  rule: SessionRuleId;
  calls: number;
  /** Only a loop that fails, or undoes its own edits, is ever stopped. */
  stops: boolean;
}

/** It gets the steps newest first. `next` is worked out only once a pattern shows. */
type Detector = (steps: readonly Step[], next: () => Next) => Loop | undefined;

function leading(steps: readonly Step[], holds: (step: Step, at: number) => boolean): number {
  const end = steps.findIndex((step, at) => !holds(step, at));
  return end < 0 ? steps.length : end;
}

const isSame = (step: Step, other: Step | undefined) =>
  step.call === other?.call && step.result?.hash === other.result?.hash;
const failed = (step: Step) => step.result?.failed === true;

const repetition: Detector = (steps, next) => {
  const calls = leading(steps, (step) => isSame(step, steps[0]));
  const [last] = steps;
  // Where no result is told, the calls may well be getting somewhere, so one late hint is all.
  if (!last || (last.result ? calls < 3 : calls !== 8) || next().call !== last.call) return undefined;
  return { rule: 'loop-repetition', calls, stops: calls >= 7 && failed(last) };
};

const pingPong: Detector = (steps, next) => {
  for (const period of [2, 3]) {
    const calls = leading(steps, (step, at) => !!step.result && isSame(step, steps[at % period]));
    if (calls < 6) continue;
    const round = steps.slice(0, period);
    if (round.every((step) => step.call === steps[0]?.call) || next().call !== round.at(-1)?.call) continue;
    const isFutile = round.some(failed) || round.every((step) => step.changes);
    return { rule: 'loop-ping-pong', calls, stops: calls >= 9 && isFutile };
  }
  return undefined;
};

const noProgress: Detector = (steps, next) => {
  const [last] = steps;
  // A silent failure is how a search says that it found nothing.
  if (!last?.result?.failed || last.result.size === 0) return undefined;
  const failsAlike = (step: Step) => failed(step) && step.result?.hash === last.result?.hash;
  const tries = steps.slice(
    0,
    leading(steps, (step) => failsAlike(step) || step.changes),
  );
  const calls = tries.filter(failsAlike).length;
  if (calls < 4 || tries.every((step) => step.call === last.call)) return undefined;
  // An agent that edits between the failures is still at work on them.
  const stops = leading(steps, failsAlike) >= 8 && next().shape === last.shape;
  return { rule: 'loop-no-progress', calls, stops };
};

const divergence: Detector = (steps, next) => {
  const calls = leading(steps, (step) => failed(step) && step.result?.size !== 0);
  if (calls < 6 || new Set(steps.slice(0, calls).map((step) => step.result?.hash)).size < 4) return undefined;
  return { rule: 'loop-divergence', calls, stops: calls >= 12 && next().shape === steps[0]?.shape };
};

const shrinking: Detector = (steps, next) => {
  const calls = leading(steps, (step, at) => {
    const newer = steps[at - 1];
    if (!step.result || step.changes) return false;
    return !newer || (step.shape === newer.shape && (newer.result?.size ?? 0) < step.result.size * 0.8);
  });
  return calls >= 5 && next().shape === steps[0]?.shape ? { rule: 'loop-shrinking', calls, stops: false } : undefined;
};

const DETECTORS = [repetition, pingPong, noProgress, divergence, shrinking];

export function loopAlerts(steps: readonly Step[], next: () => Next): ActiveRule[] {
  if (steps.length < 3) return [];
  const newestFirst = [...steps].reverse();
  for (const detect of DETECTORS) {
    const loop = detect(newestFirst, next);
    if (!loop) continue;
    const subject = `${loop.calls}${loop.calls === MAX_STEPS ? ' or more' : ''} calls so far`;
    return [alert(loop.rule, subject), ...(loop.stops ? [alert('loop-stop', subject)] : [])];
  }
  return [];
}
