import {
  type Call,
  type ControlState,
  compileLayer,
  controlsFor,
  decide,
  groupsNamed,
  judge,
  NO_CONTROLS,
  type PolicyDocument,
  STRICTNESS,
} from '@checkrein/hooks-core';
import { editPolicy, type PolicyEdit } from '@checkrein/hooks-core/policy';
import { WIRE_DECISIONS } from '@checkrein/sdk/acts';
import type { PolicyDraft, PolicyPreview, PolicyReplay } from '@checkrein/sdk/wire';
import { createTwoFilesPatch } from 'diff';
import { presetting } from '../controls/switches.ts';
import { invalid } from '../http/api-error.ts';
import { callText } from '../ledger/call-text.ts';
import { groupsOf, peopleIn } from '../people/people-table.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { checkText, readVersion } from './document-versions.ts';
import { keepSpacing } from './keep-spacing.ts';
import { MAX_LISTED, pastCalls } from './past-calls.ts';

/** Finding a diff takes time by the square of this. */
const MAX_CHANGED_LINES = 2000;

const presetUnder = ({ presets = [] }: Partial<ControlState>, call: Call) =>
  controlsFor({ ...NO_CONTROLS, presets }, call, { project: undefined, now: 0, digest: String }).preset;

/** Judges recent calls under the file and presets in force and under the draft, so that only the change shows. */
async function replay(
  workspace: Workspace,
  draft: PolicyDocument,
  days: number,
  preset: PolicyDraft['preset'],
): Promise<PolicyReplay> {
  const controls = await workspace.guard.records.controls.read();
  const switched = preset ? presetting({ preset })(controls) : controls;
  const inForce = await workspace.guard.policyAt({ session: '', cwd: '' });
  const drafted = [
    compileLayer(draft, { name: 'workspace', trusted: true }),
    ...inForce.filter(({ name }) => name !== 'workspace'),
  ];
  const result: PolicyReplay = { sample_size: 0, window_days: days, stricter: 0, looser: 0, changes: [] };
  for await (const { entry, call, world } of pastCalls(workspace, days)) {
    result.sample_size++;
    const under = (state: Partial<ControlState>) => ({
      world,
      controls: { job: entry.job, preset: presetUnder(state, call) },
    });
    const { effects, verdict: before } = judge(call, { ...under(controls), policy: inForce });
    const { verdict: after } = decide(call, effects, { ...under(switched), policy: drafted });
    if (before.decision === after.decision) continue;
    const isStricter = STRICTNESS[after.decision] > STRICTNESS[before.decision];
    result[isStricter ? 'stricter' : 'looser']++;
    const { rule = '', reason = '' } = (isStricter ? after : before).findings[0] ?? {};
    result.changes.push({
      decision_id: entry.id,
      agent_id: entry.agent,
      input: callText(entry),
      before: WIRE_DECISIONS[before.decision],
      after: WIRE_DECISIONS[after.decision],
      rule,
      reason,
      created_at: entry.at,
    });
  }
  return { ...result, changes: result.changes.slice(-MAX_LISTED).reverse() };
}

async function emptyGroups({ store }: Workspace, approvers: PolicyDocument['approvers']): Promise<string[]> {
  if (!approvers) return [];
  const filled = new Set((await peopleIn(store).execute()).flatMap(groupsOf));
  return groupsNamed([approvers]).filter((group) => !filled.has(group));
}

export function edited(text: string, edits: readonly PolicyEdit[]): string {
  try {
    return edits.length > 0 ? keepSpacing(text, editPolicy(text, edits)) : text;
  } catch (error) {
    throw invalid(`edits: ${(error as Error).message}`);
  }
}

export async function previewDraft(
  workspace: Workspace,
  { text: given, edits, days, preset }: PolicyDraft & { edits: PolicyEdit[] },
): Promise<PolicyPreview> {
  const current = await readVersion(workspace.store);
  const text = edited(given ?? current.text, edits);
  const { document, problems } = checkText(text);
  const patch = () =>
    createTwoFilesPatch(`version ${current.version}`, 'draft', current.text, text, undefined, undefined, {
      context: 3,
      maxEditLength: MAX_CHANGED_LINES,
      stripTrailingCr: true,
    })?.replace(/^=+\n/, '') ?? `More than ${MAX_CHANGED_LINES} lines differ.\n`;
  return {
    text,
    base_version: current.version,
    diff: text === current.text ? '' : patch(),
    problems,
    empty_groups: await emptyGroups(workspace, document?.approvers),
    document,
    replay: document && days ? await replay(workspace, document, days, preset) : undefined,
  };
}
