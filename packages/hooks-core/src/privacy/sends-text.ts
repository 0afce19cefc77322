import type { Judgement } from '../decision/decide.ts';
import { hostOf } from '../session/domains.ts';

const MESSAGE_TOOL = /send|post(?!gres)|publish|reply|message|mail|notify|tweet|comment|web.?search|upload|share|sms/i;

/** Whether a call hands text to something outside. It is cheap, and false for everyday shell and file calls. */
export function sendsText({ effects, situation: { call } }: Judgement): boolean {
  const { kind } = call.action;
  if (kind === 'mcp' || call.intent?.content || (kind === 'other' && MESSAGE_TOOL.test(call.tool))) return true;
  return effects.some((effect) => (effect.kind === 'send' || effect.kind === 'fetch') && hostOf(effect.url));
}
