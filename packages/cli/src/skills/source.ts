import { readFileSync } from 'node:fs';
import { basename, dirname, join, posix, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { redact } from '@checkrein/hooks-core';
import { isManifest } from '@checkrein/hooks-core/skills';
import { MAX_BYTES, readSkillFolder, type SkillFile, skillsBelow } from '@checkrein/sdk/skills';
import { statOf } from '@checkrein/sdk/world';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { archiveOf, gitSourceOf, looksLikeUrl } from './git.ts';
import { filesBelow, readZip } from './zip.ts';

/** A skill that a source holds. */
export interface Offered {
  /** Its folder in the source. `.` is the top. */
  path: string;
  /** Its name, if its front matter gives none. */
  folderName: string;
  /** Set if it lies unpacked on this disk. */
  folder?: string;
  read(): SkillFile[];
}

export interface Source {
  /** Safe to show and to store. */
  name: string;
  skills: Offered[];
}

function inFolder(top: string): Offered[] {
  return skillsBelow(top).map((folder) => ({
    path: relative(top, folder) || '.',
    folderName: basename(folder),
    folder,
    read() {
      const { files, linksOut } = readSkillFolder(folder, () => false);
      if (linksOut[0]) throw new Error(`the link ${JSON.stringify(linksOut[0].path)} leads out of it`);
      return files;
    },
  }));
}

async function inZip(archive: Buffer, name: string): Promise<Offered[]> {
  const all = await readZip(archive);
  const folders = all.flatMap(({ path }) => (isManifest(posix.basename(path)) ? posix.dirname(path) : []));
  return folders.map((path) => ({
    path,
    folderName: path === '.' ? basename(name).replace(/\.(?:zip|skill|git)$/i, '') : posix.basename(path),
    read: () => filesBelow(all, path),
  }));
}

const isInside = (inner: Offered, outer: Offered) =>
  inner !== outer && (outer.path === '.' || inner.path.startsWith(`${outer.path}/`));

interface Wanted {
  ref?: string;
  subfolder?: string;
}

async function offeredBy(context: Context, given: string, { ref, subfolder }: Wanted) {
  const local = resolve(context.cwd, given);
  const stats = statOf(local);
  if (!stats && looksLikeUrl(given)) {
    const source = gitSourceOf(given, { ref, path: subfolder });
    return { skills: await inZip(await archiveOf(source, context.env), source.url), path: source.path };
  }
  if (!stats) throw new Error('there is no such file or folder');
  if (ref) throw new UsageError(`--ref needs a git URL, such as ${pathToFileURL(local)}`);
  if (stats.isDirectory() || isManifest(basename(local)))
    return { skills: inFolder(stats.isDirectory() ? local : dirname(local)), path: subfolder };
  if (!stats.isFile()) throw new Error('it is not a folder or a zip');
  if (stats.size > MAX_BYTES) throw new Error(`it is larger than ${MAX_BYTES / 2 ** 20} MB`);
  return { skills: await inZip(readFileSync(local), local), path: subfolder };
}

function explained(name: string, { message }: Error): Error {
  const cause = message.replace(/^End of central directory.*/i, 'it is not a zip, or is cut short').replace(/\.$/, '');
  return new Error(`${name} is refused: ${cause}.`);
}

/** Opens a folder, a zip or a git URL. Nothing in it runs, and nothing stays on the disk. */
export async function openSource(context: Context, given: string, wanted: Wanted): Promise<Source> {
  const isUrl = looksLikeUrl(given) && !statOf(resolve(context.cwd, given));
  const name = isUrl ? redact(given.replace(/(?<=^https?:\/\/)[^/]*@/, '')) : resolve(context.cwd, given);
  const { skills: all, path } = await offeredBy(context, given, wanted).catch((error) => {
    throw explained(name, error);
  });
  const isWanted = (skill: Offered) => join(skill.path, '.') === join(path ?? '', '.') || skill.folderName === path;
  const picked = all.filter((skill) => (path ? isWanted(skill) : !all.some((other) => isInside(skill, other))));
  if (picked.length === 0) throw new Error(`${name} holds no SKILL.md${path ? ` in ${path}` : ''}.`);
  const skills = picked.map((skill) => ({
    ...skill,
    read() {
      try {
        return skill.read();
      } catch (error) {
        throw explained(name, error as Error);
      }
    },
  }));
  return { name, skills };
}
