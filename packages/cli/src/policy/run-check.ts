import {
  type Call,
  controlsFor,
  type Decision,
  downloadsPackages,
  explain,
  languageOf,
  undoWouldCover,
} from '@checkrein/hooks-core';
import { exactHash } from '@checkrein/sdk/acts';
import { ControlFiles, realWorld } from '@checkrein/sdk/world';
import type { Context } from '../context.ts';
import { layerName, writePolicyNotes } from '../report/policy-notes.ts';
import { jsonLine } from '../report/printable.ts';
import { describeSteps } from '../report/steps.ts';
import { workplaceOf } from './workplace.ts';

const COVERED = "\nUndo covers this: an agent's call passes without a prompt once the files are saved in a snapshot.\n";

export async function runCheck(context: Context, command: string, { json }: { json: boolean }): Promise<Decision> {
  const { machine, projectRoot, policies, workspace } = workplaceOf(context);
  const loaded = await policies.load(projectRoot);
  writePolicyNotes(context, loaded);
  const world = realWorld(machine, projectRoot);
  const call: Call = { agent: '', session: '', cwd: context.cwd, tool: 'shell', action: { kind: 'shell', command } };
  const moment = { project: projectRoot, now: Date.now(), digest: exactHash };
  const controls = controlsFor(new ControlFiles(machine.stateFolder).read(), call, moment);
  const judged = await workspace.judge(call, { world, policy: loaded.policy, controls }, 'preview');
  const judgement = downloadsPackages(judged)
    ? await (await import('./check-installs.ts')).withSlopcheck(context, judged, machine)
    : judged;
  const { verdict } = judgement;
  const undoCovers = undoWouldCover(judgement, loaded.policy);

  const language = languageOf(loaded.policy, context.env);
  const explained = () => explain(judgement.effects, language);

  if (json) {
    context.stdout.write(
      jsonLine({ ...verdict, explanation: explained(), undoCovers, policyProblems: loaded.problems }),
    );
  } else if (verdict.findings.length === 0) {
    context.stdout.write('allow: no rule objects\n');
  } else {
    // Measuring text loads Unicode tables, which most checks can do without.
    const { describeFinding } = await import('../report/finding.ts');
    const { paletteFor } = await import('../report/palette.ts');
    const palette = paletteFor(context);
    const paragraphs = verdict.findings.map((finding) =>
      describeFinding(finding, command, layerName(finding), palette),
    );
    context.stdout.write(paragraphs.join('\n'));
    context.stdout.write(`\n${describeSteps(explained(), language)}`);
    if (undoCovers) context.stdout.write(COVERED);
  }
  return verdict.decision;
}
