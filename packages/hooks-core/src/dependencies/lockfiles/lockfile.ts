import { baseName, parentFolder } from '../../paths/posix-path.ts';
import type { Dependency, Locked } from '../dependency.ts';
import { isWellKnown } from '../popular.ts';
import { goRegistries } from '../registries/go.ts';
import { npmRegistries } from '../registries/npm.ts';
import { arePublicIndexes, pythonRegistries } from '../registries/python.ts';
import type { IsPrivate, Setup } from '../registries/setup.ts';
import { followRequirements } from '../requirements.ts';
import type { Ecosystem } from '../specs.ts';
import { readCargoLock, readGoMod } from './native.ts';
import { readBunLock, readPackageLock, readPnpmLock, readYarnLock } from './npm.ts';
import { readPdmLock, readPipfileLock, readPoetryLock, readUvLock } from './python.ts';

const FORMATS = new Map<string, [Ecosystem, (text: string) => Locked[]]>([
  ['package-lock.json', ['npm', readPackageLock]],
  ['npm-shrinkwrap.json', ['npm', readPackageLock]],
  ['pnpm-lock.yaml', ['npm', readPnpmLock]],
  ['yarn.lock', ['npm', readYarnLock]],
  ['bun.lock', ['npm', readBunLock]],
  ['poetry.lock', ['PyPI', readPoetryLock]],
  ['uv.lock', ['PyPI', readUvLock]],
  ['pdm.lock', ['PyPI', readPdmLock]],
  ['pipfile.lock', ['PyPI', readPipfileLock]],
  ['cargo.lock', ['crates.io', readCargoLock]],
  ['go.mod', ['Go', readGoMod]],
]);
const REQUIREMENTS = /(?:^|[/_.-])requirements(?:[_.-][^/]*|\/[^/]+)?\.txt$|\/requirements(?:-dev)?\.lock$/i;

export const isLockfile = (path: string): boolean =>
  FORMATS.has(baseName(path).toLowerCase()) || REQUIREMENTS.test(path);

function listed(path: string, read: Setup['read']): Dependency[] {
  const textOf = (file: string) => {
    const text = read(file);
    if (text === undefined)
      throw new Error(file === path ? 'it does not exist' : `it names ${file}, which does not exist`);
    return text;
  };
  const [ecosystem, reader] = FORMATS.get(baseName(path).toLowerCase()) ?? [];
  if (ecosystem && reader) return reader(textOf(path)).map((one) => ({ ...one, ecosystem, source: path }));
  const files = followRequirements({ includes: [path], constraints: [] }, '/', textOf);
  const origin = files.every(({ indexes, isUnseen }) => !isUnseen && indexes.every(arePublicIndexes))
    ? 'configured'
    : 'private';
  return files.flatMap((file) =>
    file.packages.map((one) => ({ ...one, origin, ecosystem: 'PyPI', source: file.path })),
  );
}

async function privacyIn(ecosystem: Ecosystem, setup: Setup): Promise<IsPrivate> {
  if (ecosystem === 'npm') return (await npmRegistries(setup)).isPrivate;
  return ecosystem === 'PyPI' ? pythonRegistries(setup) : goRegistries(setup);
}

/** The packages of a lockfile, none of them left as `configured`. @throws if it, or a registry setting, cannot be read. */
export async function readLockfile(path: string, surroundings: Omit<Setup, 'folder'>): Promise<Dependency[]> {
  const dependencies = listed(path, surroundings.read);
  const undecided = dependencies.find(({ origin }) => origin === 'configured');
  const isPrivate =
    undecided && (await privacyIn(undecided.ecosystem, { ...surroundings, folder: parentFolder(path) }));
  return dependencies.map((one) => {
    if (one.origin !== 'configured' && one.origin !== 'private') return one;
    // A company's registry also passes public packages on, and a well-known name gives nothing away.
    const isHidden = (one.origin === 'private' || isPrivate?.(one.name)) && !isWellKnown(one.ecosystem, one.name);
    return { ...one, origin: isHidden ? 'private' : 'public' };
  });
}
