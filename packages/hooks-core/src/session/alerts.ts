import type { ActiveRule } from '../decision/policy.ts';

type Declaration = Omit<ActiveRule, 'id' | 'on' | 'match'>;

const advice = (reason: string, instead: string): Declaration => ({ decision: 'warn', reason, instead });
const refusal = (reason: string, instead: string): Declaration => ({ decision: 'deny', reason, instead });

const DO_IT_YOURSELF = 'Do the work yourself.';

/** The session guards' rules. A refusal tells the agent how to go on, so that no person has to step in. */
export const SESSION_RULES = {
  'budget-warning': advice('The budget is running out.', 'Finish what matters most, and sum up what is left.'),
  'budget-spent': {
    ...refusal('The budget is spent.', 'Stop and sum up. The user can add to it with "checkrein budget extend".'),
    floor: true,
  },
  'call-rate': refusal('The session makes more calls a minute than the policy allows.', 'Wait, or batch the work.'),
  'cool-down': refusal('This service said that it gets too many requests.', 'Sleep first, or do other work.'),
  'loop-repetition': advice(
    'You are repeating one call, and nothing new comes of it.',
    'Use the result that you have, or change something first. To poll, sleep between tries.',
  ),
  'loop-ping-pong': advice(
    'You are going round the same calls, with the same results.',
    'Find out why one undoes or needs the other, and take a third way.',
  ),
  'loop-no-progress': advice(
    'Different tries keep ending in the same failure.',
    'Read the error closely and check what you assume about its cause.',
  ),
  'loop-divergence': advice(
    'Each try fails in a new way.',
    'Go back to the last state that worked, and change one thing at a time.',
  ),
  'loop-shrinking': advice(
    'Each call of this kind returns less than the one before.',
    'Work with what you have, or look somewhere else.',
  ),
  'loop-stop': refusal(
    'You were warned of a loop, and this call would go on with it.',
    'Take another approach, or tell the user what blocks you.',
  ),
  'tainted-send': {
    decision: 'ask',
    highRisk: true,
    reason: 'This sends data to a new domain, from a session that has read something sensitive or untrusted.',
    instead: 'Send it from a fresh session.',
  },
  'subagent-type': refusal('The policy does not admit this type of sub-agent.', 'Use an admitted type.'),
  'subagent-limit': refusal(
    'This would start too many sub-agents, or nest them too deeply.',
    `Wait for one to finish. ${DO_IT_YOURSELF}`,
  ),
  'subagent-role': refusal("This is outside the sub-agent's role or tools.", 'Report back what should be done.'),
  'subagent-cancelled': refusal('This sub-agent, or one above it, was cancelled.', 'Stop now.'),
  'delegation-repeat': advice('This task was delegated before, and no file has changed since.', 'Reuse its result.'),
  'delegation-loop': refusal('This task is being delegated over and over.', `Reuse its result. ${DO_IT_YOURSELF}`),
  'skill-tools': {
    decision: 'ask',
    reason: 'This is outside the allowed tools of the skill in use.',
    instead: "Keep to those tools. The limit ends with the user's next message.",
  },
  'skill-read-only': refusal(
    'An untrusted skill is in use, so you may only read, and not use the network.',
    'Tell the user, who can review it with "checkrein skill list". The limit ends with their next message.',
  ),
  'skill-rejected': {
    ...refusal(
      'This skill is rejected, and cannot be used.',
      'Go on without it. The user can review it with "checkrein skill list".',
    ),
    floor: true,
  },
  'file-conflict': refusal(
    'Another agent changed this since you last read it.',
    'Read the file again, and make your change on top of what is there.',
  ),
  'file-unread': refusal('The policy lets you change only what you have read.', 'Read the whole file first.'),
} satisfies Record<string, Declaration>;

export type SessionRuleId = keyof typeof SESSION_RULES;

/** A session guard's objection to the call as a whole. The policy's layers rule on it as on any built-in rule. */
export function alert(id: SessionRuleId, subject: string): ActiveRule {
  return { id, ...SESSION_RULES[id], on: ['call'], match: () => subject };
}
