// Loaded on demand, since it brings the detectors.
import { createHmac, randomBytes } from 'node:crypto';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Policy } from '@checkrein/hooks-core';
import {
  adviceOn,
  type Leaf,
  liveTexts,
  NOT_A_VALUE,
  type Origin,
  Placeholders,
  screenTexts,
  standInObjection,
  tagsIn,
  WRITE_BACK_RULE,
  withheldFor,
} from '@checkrein/hooks-core/output';
import { CheckreinError } from '../client/errors.ts';
import { toolPseudonyms } from '../privacy/tool-pseudonyms.ts';
import type { ToolAct } from '../wire/act.ts';
import type { ToolHits } from '../wire/privacy.ts';
import { pause } from '../world/pause.ts';
import { GuardBlockedError } from './errors.ts';
import { screenedLater } from './later-output.ts';

interface Screening {
  tool: string;
  origin: Origin;
  policy: Policy;
  onWarning?(warning: string): void;
  record(findings: ToolHits['findings']): Promise<void> | undefined;
}

const key = randomBytes(32);
const placeholders = new Placeholders((text) => createHmac('sha256', key).update(text).digest('hex'));
const boundaryId = () => randomBytes(8).toString('hex');

/** Nothing tells which of a tool's arguments end up in which file, so a placeholder is never restored. */
export function refusePlaceholders(args: unknown): void {
  if (liveTexts(args).leaves.some(({ text }) => tagsIn(text).length > 0))
    throw new GuardBlockedError([{ rule: WRITE_BACK_RULE, decision: 'block', ...NOT_A_VALUE }]);
}

/** Under a policy that masks personal data, a tool may not write the masks over the data in a file that it declares. */
export async function refuseStandIns(act: ToolAct, policy: Policy, cwd = '.'): Promise<void> {
  const mayWrite = act.effects?.some(({ kind }) => kind === 'file' || kind === 'shell');
  if (!mayWrite || !policy.some(({ privacy }) => privacy)) return;
  const { judgeAct } = await import('../in-process/engine.ts');
  const objection = await standInObjection(judgeAct(act, { home: homedir(), cwd: resolve(cwd) }, policy), placeholders);
  if (objection) throw new GuardBlockedError([{ rule: WRITE_BACK_RULE, decision: 'block', ...objection }]);
}

/** A result as the model may see it, in the same shape. */
export async function screenResult<Result>(result: Result, screening: Screening): Promise<Result> {
  const { leaves, withTexts } = liveTexts(result, (item) =>
    screenedLater(item, (value) => screenResult(value, screening)),
  );
  return withTexts(await screenLeaves(leaves, screening)) as Result;
}

async function screenLeaves(leaves: Leaf[], { onWarning, record, ...source }: Screening): Promise<string[]> {
  const screened = await screenTexts(leaves, { ...source, placeholders, boundaryId, pause });
  const hits = screened.findings.map(({ rule, decision, reason, subject, observed }) => ({
    rule,
    decision,
    reason,
    subject,
    observed,
  }));
  // The tool has run, so its result must not be lost with the record.
  if (hits.length > 0) await record(hits)?.catch((error) => onWarning?.(`The screening was not recorded: ${error}`));
  if (screened.refusal) throw new CheckreinError(withheldFor(screened.refusal));
  toolPseudonyms.add(screened.pseudonyms);
  const advice = adviceOn(screened);
  if (advice) onWarning?.(advice);
  return screened.texts;
}

/** Frameworks pass an error to the model. One that holds a secret is copied with its class, which still tells. */
export async function screenError(error: unknown, screening: Screening): Promise<unknown> {
  const { leaves, withTexts } = liveTexts(error);
  return withTexts(await screenLeaves(leaves, { ...screening, origin: 'local' }));
}
