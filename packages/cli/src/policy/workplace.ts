import { PolicyStore, policiesInCopy, WorkspacePolicies } from '@checkrein/control-plane/policy';
import { type Language, languageOf } from '@checkrein/hooks-core';
import { stateLayout } from '@checkrein/sdk/local';
import { describeMachine, projectRootOf } from '@checkrein/sdk/world';
import type { Context } from '../context.ts';

/** The state folder, the project and the policy files, as a session started in the current folder would see them. */
export function workplaceOf({ home, cwd, env }: Context) {
  const layout = stateLayout(home);
  const machine = describeMachine(layout, env);
  const files = new PolicyStore(layout);
  const workspace = new WorkspacePolicies(policiesInCopy(machine.stateFolder), machine);
  const policies: Pick<PolicyStore, 'load' | 'trust'> = {
    load: async (project) => workspace.withFile(await files.load(project)),
    trust: (project, hash) => files.trust(project, hash),
  };
  return { layout, machine, projectRoot: projectRootOf(cwd, machine.home), policies, workspace };
}

/** @throws in home or above it, where there is no project for `option` to work on. */
export function projectOf(context: Context, option: string): string {
  const { projectRoot } = workplaceOf(context);
  if (projectRoot === undefined) throw new Error(`${option} needs a project. Run it in a folder below your home.`);
  return projectRoot;
}

/** The language in which the person at this terminal reads explanations. */
export async function languageAt(context: Context): Promise<Language> {
  const { projectRoot, policies } = workplaceOf(context);
  return languageOf((await policies.load(projectRoot)).policy, context.env);
}
