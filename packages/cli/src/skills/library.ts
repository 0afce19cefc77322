import { movedBy, SkillLibrary } from '@checkrein/sdk/skills';
import type { Context } from '../context.ts';
import { workplaceOf } from '../policy/workplace.ts';

/** This machine's skills, as the hosts would find them from the current folder. */
export function libraryAt(context: Context) {
  const { machine } = workplaceOf(context);
  const where = { home: machine.home, folders: [context.cwd], moved: movedBy(context.env) };
  return { library: new SkillLibrary(machine), where };
}

/** Skills are this machine's business, whichever server the environment names. */
export async function localDaemon(context: Context) {
  const { adminClient } = await import('../access/admin-client.ts');
  const env = { ...context.env, CHECKREIN_URL: undefined, CHECKREIN_API_KEY: undefined };
  return adminClient({ ...context, env }, { json: false });
}
