import { plainText } from '../output/texts.ts';
import type { HookAnswer, HookEvent, HookOutput } from './host.ts';

export const SILENCE: HookOutput = { exitCode: 0, stdout: '', stderr: '' };

/** For a host with one place for all that Checkrein has to say. */
export const fullText = ({ message, context, notice }: HookAnswer): string =>
  [message, context, notice].filter(Boolean).join('\n');

/** A JSON reply. A denial also exits with code 2, which holds even when something else has printed to standard output. */
export function jsonReply(fields: object, { decision, message, notice }: HookAnswer): HookOutput {
  const stdout = JSON.stringify({ ...fields, systemMessage: notice });
  if (decision === 'allow' && stdout === '{}') return SILENCE;
  return decision === 'deny' ? { exitCode: 2, stdout, stderr: `${message}\n` } : { exitCode: 0, stdout, stderr: '' };
}

/** What the agent is told beside a call, a result or a prompt that goes ahead. */
export const contextOf = ({ decision, message, context }: HookAnswer): string | undefined =>
  [decision === 'warn' && message, context].filter(Boolean).join('\n') || undefined;

/** For a host that shows the model a replaced output as an error. */
export const outputAsError = ({ output, context }: HookAnswer): string =>
  ['The call ran. This is its output, as checked by Checkrein:', plainText(output), context].filter(Boolean).join('\n');

const EVENTS_WITH_CONTEXT: Partial<Record<HookEvent['kind'], string>> = {
  'pre-tool': 'PreToolUse',
  'post-tool': 'PostToolUse',
  prompt: 'UserPromptSubmit',
  'session-start': 'SessionStart',
};

function decisionFields(kind: HookEvent['kind'], answer: HookAnswer): object {
  const { decision, message, input, output } = answer;
  const stops = decision === 'ask' || decision === 'deny';
  if (stops && kind !== 'pre-tool') return { decision: 'block', reason: message };
  const fields = {
    // An explicit "allow" would skip the host's own permission prompt.
    ...(stops && { permissionDecision: decision, permissionDecisionReason: message }),
    additionalContext: contextOf(answer),
    updatedInput: input,
    updatedToolOutput: output,
  };
  const hookEventName = EVENTS_WITH_CONTEXT[kind];
  if (!hookEventName || Object.values(fields).every((field) => field === undefined)) return {};
  return { hookSpecificOutput: { hookEventName, ...fields } };
}

/** Claude Code's form of reply, which other hosts have taken up. */
export const permissionReply = (kind: HookEvent['kind'], answer: HookAnswer): HookOutput =>
  jsonReply(decisionFields(kind, answer), answer);

/** Claude Code names the event that failed in a word of its own. */
export const failedCallReply = ({ context, ...answer }: HookAnswer): HookOutput =>
  jsonReply(
    context ? { hookSpecificOutput: { hookEventName: 'PostToolUseFailure', additionalContext: context } } : {},
    answer,
  );

/** For a host that would run the call, or hang, on an ask. */
export const askAsDenial = (answer: HookAnswer): HookAnswer =>
  answer.decision === 'ask' ? { ...answer, decision: 'deny' } : answer;

/** The reply that Checkrein's own plugins read. */
export function pluginReply(answer: HookAnswer): HookOutput {
  const { decision, message, input, output } = answer;
  if (decision === 'deny') return { exitCode: 2, stdout: '', stderr: `${message}\n` };
  const text = fullText(answer) || undefined;
  const stdout = JSON.stringify({ [decision === 'ask' ? 'ask' : 'context']: text, input, output });
  return stdout === '{}' ? SILENCE : { ...SILENCE, stdout };
}
