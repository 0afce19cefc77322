import { absolute } from '../../paths/locate.ts';
import { parentFolder } from '../../paths/posix-path.ts';

/** Where a package manager runs, and what it would read there. */
export interface Setup {
  home: string;
  folder: string;
  variables: Readonly<Record<string, string | undefined>>;
  read(path: string): string | undefined;
  /** Config files that the command names. */
  configs?: readonly string[];
  isGlobal?: boolean;
}

/** Whether a name may come from somewhere other than the public registry, and so must not be sent anywhere. */
export type IsPrivate = (name: string) => boolean;

/** The public registries, and well-known mirrors that hold nothing else. */
const PUBLIC_HOSTS = `registry.npmjs.org registry.npmjs.com registry.yarnpkg.com registry.npmmirror.com
  registry.npm.taobao.org pypi.org pypi.python.org files.pythonhosted.org pypi.tuna.tsinghua.edu.cn
  mirrors.tuna.tsinghua.edu.cn mirrors.aliyun.com mirrors.ustc.edu.cn pypi.mirrors.ustc.edu.cn
  mirrors.cloud.tencent.com repo.huaweicloud.com`.split(/\s+/);

export const isPublicRegistry = (url: string): boolean =>
  PUBLIC_HOSTS.includes(/^https?:\/\/([\w.-]+)(?::443)?(?:\/|$)/i.exec(url.trim())?.[1]?.toLowerCase() ?? '');

/** A folder and those above it, nearest first. */
export function ancestorsOf(folder: string): string[] {
  const folders = [folder];
  for (let last = folder; last !== '/' && last.startsWith('/'); folders.push(last)) last = parentFolder(last);
  return folders;
}

/** A file's path in the project's folder and each one above it, farthest first. */
export const upward = ({ folder }: Setup, name: string): string[] =>
  ancestorsOf(folder)
    .map((one) => `${one === '/' ? '' : one}/${name}`)
    .reverse();

export const configHome = ({ home, variables }: Setup): string => variables.XDG_CONFIG_HOME || `${home}/.config`;

/** The texts of those files that exist. A variable may name one by a relative path. */
export const textsAt = ({ read, folder }: Setup, paths: readonly (string | undefined)[]): string[] =>
  paths.flatMap((path) => (path ? (read(absolute(folder, path)) ?? []) : []));
