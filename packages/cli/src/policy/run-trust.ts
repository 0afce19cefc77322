import { loosens } from '@checkrein/hooks-core';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { workplaceOf } from './workplace.ts';

interface TrustOptions {
  json: boolean;
  dryRun: boolean;
  revoke: boolean;
}

export async function runTrust(context: Context, { json, dryRun, revoke }: TrustOptions): Promise<void> {
  const { projectRoot, policies } = workplaceOf(context);
  const { project } = await policies.load(projectRoot);
  if (!projectRoot || !project) throw new Error('there is no .checkrein.yaml at the top of this project.');
  if (!revoke && project.problems.length > 0) throw new Error(project.problems.map(printable).join('\n'));

  const { file, version } = project;
  if (!dryRun) policies.trust(projectRoot, revoke ? undefined : version?.hash);
  const loosened = version && !revoke ? loosens(version.document) : [];
  const verb = revoke ? ['No longer trusting', 'Would stop trusting'] : ['Trusting', 'Would trust'];
  const lines = [
    `${verb[Number(dryRun)]} ${file}${loosened.length > 0 ? ', in which:' : '.'}`,
    ...loosened.map((line) => `  ${line}`),
  ];
  const result = { file, hash: version?.hash, trusted: !revoke, dryRun, loosens: loosened };
  context.stdout.write(json ? jsonLine(result) : `${lines.map(printable).join('\n')}\n`);
}
