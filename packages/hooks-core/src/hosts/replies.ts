import type { HookAnswer, HookEvent, HookOutput } from './host.ts';

export const SILENCE: HookOutput = { exitCode: 0, stdout: '', stderr: '' };

/** For a host with one place for all that Checkrein has to say. */
export const fullText = ({ message, notice }: HookAnswer): string => [message, notice].filter(Boolean).join('\n');

/** A JSON reply. A denial also exits with code 2, which holds even when something else has printed to standard output. */
export function jsonReply(fields: object, { decision, message, notice }: HookAnswer): HookOutput {
  if (decision === 'allow' && !notice) return SILENCE;
  const stdout = JSON.stringify({ ...fields, systemMessage: notice });
  return decision === 'deny' ? { exitCode: 2, stdout, stderr: `${message}\n` } : { exitCode: 0, stdout, stderr: '' };
}

function decisionFields(kind: HookEvent['kind'], { decision, message }: HookAnswer): object {
  // An explicit "allow" would skip the host's own permission prompt.
  if (decision === 'allow') return {};
  if (kind !== 'pre-tool') return { decision: 'block', reason: message };
  const fields =
    decision === 'warn'
      ? { additionalContext: message }
      : { permissionDecision: decision, permissionDecisionReason: message };
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } };
}

/** Claude Code's form of reply, which other hosts have taken up. */
export const permissionReply = (kind: HookEvent['kind'], answer: HookAnswer): HookOutput =>
  jsonReply(decisionFields(kind, answer), answer);

/** For a host that would run the call, or hang, on an ask. */
export const askAsDenial = (answer: HookAnswer): HookAnswer =>
  answer.decision === 'ask' ? { ...answer, decision: 'deny' } : answer;

/** The reply that Checkrein's own plugins read. */
export function pluginReply(answer: HookAnswer): HookOutput {
  const { decision, message } = answer;
  if (decision === 'deny') return { exitCode: 2, stdout: '', stderr: `${message}\n` };
  const text = fullText(answer);
  return text
    ? { ...SILENCE, stdout: JSON.stringify(decision === 'ask' ? { ask: text } : { context: text }) }
    : SILENCE;
}
