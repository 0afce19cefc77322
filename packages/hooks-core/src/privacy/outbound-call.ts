import type { Judgement } from '../decision/decide.ts';
import type { Finding } from '../decision/verdict.ts';
import { liveTexts } from '../output/live-texts.ts';
import { type Pause, pacer, slicesOf } from '../output/pace.ts';
import type { Leaf } from '../output/texts.ts';
import { joinFindings, ledgerFinding, type RiskFinding } from './findings.ts';
import { screenText } from './screen-text.ts';

/** A query or a form hides `@`, `+` and all of Chinese behind escapes. */
const unescaped = (text: string) =>
  text.replace(/(?:%[\dA-F]{2}){1,1024}/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });

function sentBy({ situation: { call } }: Judgement): Pick<Leaf, 'text' | 'name'>[] {
  const { action, intent } = call;
  const sent = action.kind === 'mcp' || action.kind === 'other' ? action.input : action;
  const { leaves } = liveTexts([sent, action.kind === 'fetch' && call.input, intent?.content]);
  return [...new Map(leaves.map(({ text, name }) => [`${name}\n${text}`, { name, text }])).values()];
}

/** A call cannot be masked, since a masked recipient or query would go wrong. So it asks. */
function callFinding(found: RiskFinding): Finding {
  const finding = { ...ledgerFinding(found), reason: `The call would send ${found.finds}.` };
  if (found.action === 'warn') return finding;
  const subject = `${found.count} found, ${found.severity} severity`;
  return { ...finding, decision: found.action === 'block' ? 'deny' : 'ask', subject, instead: 'Leave it out.' };
}

/** The judgement of a call that `sendsText`, with what the risk rules find in that text. */
export async function screenCall(judgement: Judgement, pause: Pause): Promise<Judgement> {
  const { policy } = judgement.situation;
  const pace = pacer(pause);
  const found: RiskFinding[] = [];
  let sent: ReturnType<typeof sentBy>;
  try {
    sent = sentBy(judgement);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return judgement.also({ kind: 'unanalysed', why: error.message, site: { place: 'local' } });
  }
  for (const { text, name } of sent) {
    for (const slice of slicesOf(text)) {
      found.push(...screenText({ text: unescaped(slice), name, direction: 'outbound', policy }).findings);
      await pace(slice.length);
    }
  }
  return found.length > 0 ? judgement.finding(joinFindings(found).map(callFinding)) : judgement;
}
