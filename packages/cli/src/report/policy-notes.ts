import type { LoadedPolicy } from '@checkrein/control-plane/policy';
import type { Finding } from '@checkrein/hooks-core';
import type { Context } from '../context.ts';
import { printable } from './printable.ts';

/** Says on stderr which parts of the policy files are not in force, so that stdout stays fit for programs. */
export function writePolicyNotes({ stderr }: Context, { problems, project, awaitingTrust }: LoadedPolicy): void {
  const untrusted = `${project?.file} loosens rules. That part is ignored until you run "checkrein trust".`;
  for (const note of [...problems, ...(awaitingTrust.length > 0 ? [untrusted] : [])]) {
    stderr.write(`checkrein: ${printable(note)}\n`);
  }
}

export const layerName = ({ layer }: Finding): string => (layer === 'built-in' ? layer : `${layer} policy`);
