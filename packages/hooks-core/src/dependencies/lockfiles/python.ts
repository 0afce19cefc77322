import { type Locked, lineCursor } from '../dependency.ts';
import { at, entriesOf, parseJson, parseToml, textOf, valuesOf } from '../documents.ts';
import { isPublicRegistry } from '../registries/setup.ts';
import { pythonName } from '../specs.ts';

/** The `[[package]]` tables of a TOML lockfile. */
export function packageTables(text: string, originOf: (source: unknown, entry: unknown) => Locked['origin']): Locked[] {
  const lineOf = lineCursor(text);
  return valuesOf(at(parseToml(text), 'package')).map((entry) => {
    const name = textOf(at(entry, 'name'));
    if (!name) throw new Error('a package has no name');
    const version = textOf(at(entry, 'version'));
    return { name, version, line: lineOf(`\nname = "${name}"`), origin: originOf(at(entry, 'source'), entry) };
  });
}

const normalised = (packages: Locked[]) => packages.map((one) => ({ ...one, name: pythonName(one.name) }));
const indexAt = (url: unknown) => (isPublicRegistry(textOf(url) ?? '') ? 'public' : 'private');

export const readPoetryLock = (text: string): Locked[] =>
  normalised(
    packageTables(text, (source) => {
      const type = textOf(at(source, 'type'));
      if (!source) return 'public';
      if (type === 'directory' || type === 'file') return 'local';
      return type === 'git' || type === 'url' ? 'elsewhere' : indexAt(at(source, 'url'));
    }),
  );

export const readUvLock = (text: string): Locked[] =>
  normalised(
    packageTables(text, (source) => {
      if (at(source, 'registry')) return indexAt(at(source, 'registry'));
      return at(source, 'git') || at(source, 'url') ? 'elsewhere' : 'local';
    }),
  );

export const readPdmLock = (text: string): Locked[] =>
  normalised(
    packageTables(text, (_, entry) => {
      if (at(entry, 'path')) return 'local';
      return at(entry, 'git') || at(entry, 'url') ? 'elsewhere' : 'configured';
    }),
  );

export function readPipfileLock(text: string): Locked[] {
  const lock = parseJson(text);
  const lineOf = lineCursor(text);
  const sources = valuesOf(at(lock, '_meta', 'sources'));
  const originOf = (entry: unknown): Locked['origin'] => {
    if (at(entry, 'path')) return 'local';
    if (!at(entry, 'version') || at(entry, 'git') || at(entry, 'file')) return 'elsewhere';
    const named = sources.filter((source) => at(source, 'name') === at(entry, 'index'));
    return (named.length > 0 ? named : sources).every((source) => indexAt(at(source, 'url')) === 'public')
      ? 'public'
      : 'private';
  };
  return entriesOf(lock)
    .filter(([group]) => group !== '_meta')
    .flatMap(([group, packages]) =>
      entriesOf(packages).map(([name, entry]) => ({
        name: pythonName(name),
        version: textOf(at(entry, 'version'))?.replace(/^=+/, ''),
        line: lineOf(`"${name}": {`),
        origin: originOf(entry),
        dev: group === 'develop',
      })),
    );
}
