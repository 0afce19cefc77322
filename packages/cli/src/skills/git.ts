import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { redact } from '@checkrein/hooks-core';
import { MAX_BYTES } from '@checkrein/sdk/skills';

export interface GitSource {
  url: string;
  ref?: string;
  /** The skill's folder in the repository. */
  path?: string;
}

const TIMEOUT_MS = 120_000;
const URL_FORM =
  /^(?:(?:https?|ssh|git):\/\/(?:[^/@-][^/@]*@)?[\w[]|file:\/\/\/|\w[\w.-]*@\w[\w.-]*:[\w~/.])[^\p{Cc}]*$/u;
const GITHUB_PAGE = /^(https:\/\/github\.com\/[^/]+\/[^/]+)\/(?:tree|blob)\/([^/]+)\/?(.*?)(?:\/?SKILL\.md|\/)?$/;
/** These outrank the repository's own attributes, so no filter runs and each file comes as it is stored. */
const AS_STORED = '* -filter -text -ident -export-ignore -export-subst -working-tree-encoding\n';

export const looksLikeUrl = (given: string): boolean => /^-|::|:\/\/|^[^/]+@[^/]+:/.test(given);

/** @throws on anything that git could take for an option or a command. */
export function gitSourceOf(given: string, wanted: Omit<GitSource, 'url'>): GitSource {
  if (!URL_FORM.test(given)) throw new Error('it is no https, http, ssh, git or file URL');
  if (/\.zip$/i.test(given)) throw new Error('it is a zip. Download it, and name the file');
  const [, url = given, pageRef, pagePath] = GITHUB_PAGE.exec(given) ?? [];
  const { ref = pageRef, path = pagePath || undefined } = wanted;
  if (ref !== undefined && !/^\w[\w./+@-]*$/.test(ref))
    throw new Error(`${JSON.stringify(ref)} is no branch, tag or commit`);
  return { url, ref, path };
}

/** One commit as a zip. Nothing is checked out, so no hook, filter or submodule has a turn. */
export async function archiveOf({ url, ref = 'HEAD' }: GitSource, userEnv: NodeJS.ProcessEnv): Promise<Buffer> {
  const folder = mkdtempSync(join(tmpdir(), 'checkrein-skill-'));
  const kept = Object.entries(userEnv).filter(
    ([name]) => !/^GIT_(?!SSH|SSL|ASKPASS|CONFIG_(?:GLOBAL|NOSYSTEM))/.test(name),
  );
  const env = { ...Object.fromEntries(kept), GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file', GIT_TERMINAL_PROMPT: '0' };
  const inert = ['-c', 'core.hooksPath=/dev/null', '-c', 'core.fsmonitor=', '-c', 'maintenance.auto=false'];
  const git = (...args: string[]) =>
    promisify(execFile)('git', [`--git-dir=${folder}`, ...inert, ...args], {
      cwd: folder,
      env,
      encoding: 'buffer',
      timeout: TIMEOUT_MS,
      maxBuffer: MAX_BYTES,
    });
  try {
    await git('init', '--quiet', '--bare', '--template=');
    mkdirSync(join(folder, 'info'));
    writeFileSync(join(folder, 'info', 'attributes'), AS_STORED);
    await git('fetch', '--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules', '--', url, ref);
    return (await git('archive', '--format=zip', '-0', 'FETCH_HEAD')).stdout;
  } catch (error) {
    const { code, killed, stderr } = error as NodeJS.ErrnoException & { killed?: boolean; stderr?: Buffer };
    if (code === 'ENOENT') throw new Error('git is not installed');
    if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') throw new Error(`it holds more than ${MAX_BYTES / 2 ** 20} MB`);
    if (killed) throw new Error(`git took more than ${TIMEOUT_MS / 1000} seconds`);
    if (/^[\da-f]{7,39}$/.test(ref) && stderr?.includes('find remote ref'))
      throw new Error(`it has no branch or tag ${ref}. Name a commit by its whole hash`);
    throw stderr ? new Error(`git says: ${redact(stderr.toString().trim().split('\n')[0] ?? '')}`) : error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
