import { join } from 'node:path';
import { detectHosts } from '@checkrein/install';
import type { Checkrein } from '@checkrein/sdk';
import { assess, digestOf, installFolder, isThere, manifestOf } from '@checkrein/sdk/skills';
import type { Skill } from '@checkrein/sdk/wire';
import type { Context } from '../context.ts';
import { projectOf } from '../policy/workplace.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { libraryAt, localDaemon } from './library.ts';
import { auditWithModel } from './model-audit.ts';
import { place } from './place.ts';
import { skillLines } from './skill-text.ts';
import { type Offered, openSource } from './source.ts';

interface InstallFlags {
  source: string;
  ref?: string;
  subfolder?: string;
  hosts: string[];
  project: boolean;
  all: boolean;
  replace: boolean;
  force: boolean;
  audit: boolean;
  json: boolean;
}

const EXIT_REJECTED = 77;
const MAX_LISTED = 20;

/** A name from the front matter never chooses a path. */
function folderNameOf(name: string): string {
  const safe = name
    .replace(/[^\p{L}\p{N}._-]+/gu, '-')
    .replace(/^[.-]+/, '')
    .slice(0, 64);
  if (safe === '') throw new Error(`${JSON.stringify(name)} cannot be the name of a skill.`);
  if (safe.toLowerCase() === 'checkrein') throw new Error('the name "checkrein" is kept for the guard\'s own hooks.');
  return safe;
}

function rootsFor(context: Context, { hosts, project }: InstallFlags): string[] {
  const chosen = hosts.length > 0 ? hosts : detectHosts(context).map(({ id }) => id);
  if (chosen.length === 0) throw new Error('no agent host was found. Name one with --host.');
  const top = project ? projectOf(context, '--project') : undefined;
  return [...new Set(chosen.map((host) => installFolder(host, libraryAt(context).where, top)))];
}

function plan(offered: Offered, roots: readonly string[], { replace }: InstallFlags) {
  const files = offered.read();
  const name = folderNameOf(manifestOf(files).name ?? offered.folderName);
  const folders = roots.map((root) => join(root, name));
  const taken = !replace && folders.find(isThere);
  if (taken) throw new Error(`${taken} exists. Add --replace to put this skill in its place.`);
  return { name, files, folders };
}

async function install(
  context: Context,
  client: Checkrein,
  { name, files, folders }: ReturnType<typeof plan>,
  { source, audit, force }: InstallFlags,
): Promise<Skill[]> {
  const { library } = libraryAt(context);
  const digest = digestOf(files);
  const known = { source, audit: audit ? { digest, findings: await auditWithModel(client, files) } : undefined };
  const { level } = await assess(files, { folder: name, ...known });
  const installed: Skill[] = [];
  for (const from of folders) {
    // A rejected skill is never where a host looks, not even for a moment, and replaces nothing.
    const isHeld = level === 'rejected' && !force;
    const folder = isHeld ? library.cellFor(name) : from;
    place(files, folder);
    library.records.save({ folder, ...known, quarantine: isHeld ? { from } : undefined });
    installed.push(
      force && level !== 'installed'
        ? await client.skills.trust({ folder, level: 'installed', force, digest })
        : await client.skills.scan(folder),
    );
  }
  return installed;
}

function adviceOn({ name, level }: Skill): string[] {
  const command = `checkrein skill trust ${printable(folderNameOf(name))} --level installed --force`;
  return level === 'rejected' || level === 'untrusted' ? [`If you accept the findings, run: ${command}`] : [];
}

export async function runInstall(context: Context, flags: InstallFlags): Promise<number> {
  const roots = rootsFor(context, flags);
  const source = await openSource(context, flags.source, flags);
  if (source.skills.length > 1 && !flags.all) {
    const paths = source.skills.slice(0, MAX_LISTED).map(({ path }) => printable(path));
    throw new Error(
      `${printable(source.name)} holds ${source.skills.length} skills. Pick one with --path, or add --all: ${paths.join(', ')}`,
    );
  }
  const plans = source.skills.map((offered) => plan(offered, roots, flags));
  const twice = plans.find(({ name }, at) => plans.findIndex((other) => other.name === name) < at);
  if (twice) throw new Error(`${printable(source.name)} holds two skills named ${twice.name}. Pick one with --path.`);
  const client = await localDaemon(context);
  const skills: Skill[] = [];
  const lines: string[] = [];
  for (const planned of plans) {
    const copies = await install(context, client, planned, { ...flags, source: source.name });
    skills.push(...copies);
    lines.push(
      ...copies.flatMap((copy, at) => skillLines(context, copy, at === copies.length - 1 ? copy.findings : [])),
    );
    lines.push(...copies.slice(0, 1).flatMap(adviceOn));
  }
  context.stdout.write(flags.json ? jsonLine({ skills }) : `${lines.join('\n')}\n`);
  return skills.some(({ level }) => level === 'rejected') ? EXIT_REJECTED : 0;
}
