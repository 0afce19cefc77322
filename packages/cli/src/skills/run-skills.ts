import { resolve } from 'node:path';
import { isBlocking } from '@checkrein/hooks-core/scanning';
import { isAbove, levelFor, TRUST_LEVELS } from '@checkrein/hooks-core/skills';
import { manifestIn, placeOf } from '@checkrein/sdk/skills';
import type { Skill } from '@checkrein/sdk/wire';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { libraryAt, localDaemon } from './library.ts';
import { skillLines } from './skill-text.ts';

async function skillsCalled(context: Context, given: string): Promise<Skill[]> {
  const { library, where } = libraryAt(context);
  const folders = given.includes('/')
    ? [placeOf(resolve(context.cwd, given))].filter(manifestIn)
    : library.named(given, where);
  if (folders.length === 0) throw new Error(`there is no skill ${JSON.stringify(given)}. See "checkrein skill list".`);
  return Promise.all(folders.map((folder) => library.inspect(folder)));
}

function print(context: Context, skills: Skill[], json: boolean, shown: (skill: Skill) => Skill['findings']): void {
  const lines = skills.flatMap((skill) => skillLines(context, skill, shown(skill)));
  context.stdout.write(json ? jsonLine({ skills }) : `${lines.join('\n') || 'There are no skills.'}\n`);
}

export async function runList(context: Context, { name, json }: { name?: string; json: boolean }): Promise<void> {
  const { library, where } = libraryAt(context);
  const skills = name ? await skillsCalled(context, name) : await library.list(where);
  print(context, skills, json, ({ findings }) => (name ? findings : findings.filter(isBlocking)));
}

interface TrustFlags {
  name: string;
  level: string;
  force: boolean;
  json: boolean;
}

export async function runTrustSkill(context: Context, { name, level: given, force, json }: TrustFlags): Promise<void> {
  const level = TRUST_LEVELS.find((one) => one === given.toLowerCase());
  if (!level) throw new UsageError(`--level is one of ${TRUST_LEVELS.join(', ')}.`);
  const skills = await skillsCalled(context, name);
  // Copies for several hosts are one skill.
  if (new Set(skills.map(({ digest }) => digest)).size > 1) {
    const folders = skills.map(({ folder }) => `  ${printable(folder)}`);
    throw new Error(['different skills have that name. Give the folder of one:', ...folders].join('\n'));
  }
  const held = skills.find(({ findings }) => findings.some(isBlocking) && isAbove(level, levelFor(findings)));
  if (held && !force) {
    context.stderr.write(`${skillLines(context, held).join('\n')}\n`);
    throw new Error('it has blocking findings. If you accept them, add --force, which goes on the ledger.');
  }
  const client = await localDaemon(context);
  const decided: Skill[] = [];
  for (const { folder, digest } of new Map(
    skills.map((skill) => [skill.quarantined_from ?? skill.folder, skill]),
  ).values())
    decided.push(await client.skills.trust({ folder, level, force, digest }));
  print(context, decided, json, () => []);
}
