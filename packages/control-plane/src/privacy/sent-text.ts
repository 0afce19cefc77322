import type { Judgement } from '@checkrein/hooks-core';
import { pause } from '@checkrein/sdk/world';

let screening: Promise<typeof import('@checkrein/hooks-core/privacy')> | undefined;

/** Holds the text that a call sends against the risk rules, which load on first use. */
export async function screenSentText(judgement: Judgement): Promise<Judgement> {
  screening ??= import('@checkrein/hooks-core/privacy');
  return (await screening).screenCall(judgement, pause);
}
