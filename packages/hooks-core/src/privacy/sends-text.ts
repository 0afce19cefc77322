import type { Judgement } from '../decision/decide.ts';

/** Whether a call hands text to something outside. It is cheap, and false for everyday shell and file calls. */
export function sendsText({ effects, situation: { call } }: Judgement): boolean {
  const { kind } = call.action;
  if (kind === 'fetch' || kind === 'mcp' || call.intent?.content) return true;
  if (kind === 'other') return call.action.declared !== undefined || MESSAGE_TOOL.test(call.tool);
  return kind === 'shell' && effects.some((effect) => effect.kind === 'send' || effect.kind === 'fetch');
}

const MESSAGE_TOOL = /send|post|publish|reply|message|mail|notify|tweet|comment|search|upload|share|sms/i;
