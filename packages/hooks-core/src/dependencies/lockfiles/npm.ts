import { type Locked, lineCursor } from '../dependency.ts';
import { at, entriesOf, linesOf, parseJson, textOf, unquoted } from '../documents.ts';
import { isPublicRegistry } from '../registries/setup.ts';

const VERSION = /^\d+\.\d+\.\d+[\w.+-]*$/;
const LOCAL = /^(?:file|link|workspace|portal|root):|^\.{0,2}\//;

/** `name@reference` in its two parts. */
function split(locator: string): [name: string, reference: string] {
  const end = locator.indexOf('@', 1);
  return end < 0 ? [locator, ''] : [locator.slice(0, end), locator.slice(end + 1)];
}

/** `address` is where the package was fetched from, if the lockfile says. */
function locked(name: string, version: string | undefined, address: string | undefined, line: number): Locked {
  const isRelease = version !== undefined && VERSION.test(version);
  const place = { name, line, version: isRelease ? version : undefined };
  if (LOCAL.test(address || version || '')) return { ...place, origin: 'local' };
  if (!address) return { ...place, origin: isRelease ? 'configured' : 'elsewhere' };
  if (isPublicRegistry(address)) return { ...place, origin: 'public' };
  const isRegistry = /^https?:/.test(address) && /\/-\/|\/download\/@|\/$/.test(address);
  return { ...place, origin: isRegistry && isRelease ? 'private' : 'elsewhere' };
}

/** `package-lock.json` and `npm-shrinkwrap.json`, versions 1 to 3. */
export function readPackageLock(text: string): Locked[] {
  const lock = parseJson(text);
  const lineOf = lineCursor(text);
  const of = (name: string, version: string | undefined, entry: unknown, key: string): Locked => ({
    ...locked(name, version, textOf(at(entry, 'resolved')), lineOf(`"${key}": {`)),
    dev: at(entry, 'dev') === true,
  });
  if (at(lock, 'packages'))
    return entriesOf(at(lock, 'packages')).flatMap(([path, entry]) => {
      const start = path.lastIndexOf('node_modules/');
      if (start < 0 || at(entry, 'link')) return [];
      return of(textOf(at(entry, 'name')) ?? path.slice(start + 13), textOf(at(entry, 'version')), entry, path);
    });
  if (!at(lock, 'lockfileVersion') && !at(lock, 'dependencies')) throw new Error('it lists no packages');
  const below = (parent: unknown): Locked[] =>
    entriesOf(at(parent, 'dependencies')).flatMap(([key, entry]) => {
      const written = textOf(at(entry, 'version'));
      const [name, version] = written?.startsWith('npm:') ? split(written.slice(4)) : [key, written];
      return [of(name, version, entry, key), ...below(entry)];
    });
  return below(lock);
}

/** The entries whose keys stand at `indent`, in the sections that are `wanted`. A YAML parser is 50 times slower. */
function entriesAt(text: string, indent: number, wanted?: string) {
  const entries: { key: string; body: string; line: number }[] = [];
  let isWanted = wanted === undefined;
  for (const [index, line] of linesOf(text).entries()) {
    const depth = line.search(/\S/);
    if (/^(?:<{7}|>{7}) /.test(line)) throw new Error(`line ${index + 1} is part of a merge conflict`);
    if (depth < 0 || line[depth] === '#') continue;
    const last = entries.at(-1);
    if (depth < indent) isWanted = line.startsWith(`${wanted}:`);
    else if (isWanted && depth === indent && line[depth] !== ':') {
      const key = line.trim().replace(/^\? |:(?: \{.*)?$/g, '');
      entries.push({ key, body: '', line: index + 1 });
    } else if (isWanted && last) last.body += `\n${line}`;
  }
  return entries;
}

const FIELDS = {
  pnpm: { name: /^ {4}name: (.+)/m, version: /^ {4}version: (.+)/m, address: /\b(?:tarball|repo): ([^,}\n]+)/ },
  yarn: {
    version: /^ {2}"?version"?:? (.+)/m,
    resolved: /^ {2}"?resolved"? (.+)/m,
    resolution: /^ {2}resolution: (.+)/m,
  },
};

const fieldOf = (body: string, pattern: RegExp) => unquoted(pattern.exec(body)?.[1] ?? '') || undefined;

/** `pnpm-lock.yaml`, versions 5 to 9. */
export function readPnpmLock(text: string): Locked[] {
  const format = /^\uFEFF?lockfileVersion: *["']?(\d+)/m.exec(text)?.[1];
  if (!format) throw new Error('it has no lockfileVersion');
  return entriesAt(text, 2, 'packages').map(({ key, body, line }) => {
    const id = unquoted(key).replace(/^\/|\(.*/g, '');
    const [, slashedName, slashedVersion] = (Number(format) < 6 && /^((?:@[^/]+\/)?[^/]+)\/([^_/]+)/.exec(id)) || [];
    const [name, reference] = slashedName ? [slashedName, slashedVersion ?? ''] : split(id);
    const address = fieldOf(body, FIELDS.pnpm.address) ?? (VERSION.test(reference) ? undefined : reference || id);
    const version = fieldOf(body, FIELDS.pnpm.version) ?? reference;
    return {
      ...locked(fieldOf(body, FIELDS.pnpm.name) ?? name, version, address, line),
      dev: /^ {4}dev: true/m.test(body),
    };
  });
}

/** `yarn.lock` of Yarn 1 and of later versions. */
export function readYarnLock(text: string): Locked[] {
  return entriesAt(text, 0).flatMap(({ key, body, line }) => {
    if (key === '__metadata') return [];
    const version = fieldOf(body, FIELDS.yarn.version);
    if (!version) throw new Error(`the entry on line ${line} has no version`);
    const resolution = fieldOf(body, FIELDS.yarn.resolution);
    const [name, reference] = split(resolution ?? (key.split(',')[0] ?? '').replaceAll('"', ''));
    // What a patch applies to has an entry of its own.
    if (reference.startsWith('patch:')) return [];
    if (resolution) {
      const archive = /__archiveUrl=([^&]+)/.exec(reference)?.[1];
      return locked(
        name,
        version,
        reference.startsWith('npm:') ? archive && decodeURIComponent(archive) : reference,
        line,
      );
    }
    const real = reference.startsWith('npm:') ? split(reference.slice(4))[0] : name;
    return locked(real, version, fieldOf(body, FIELDS.yarn.resolved) ?? 'file:', line);
  });
}

/** `bun.lock`, which is JSON with trailing commas. */
export function readBunLock(text: string): Locked[] {
  const lock = parseJson(text.replace(/,(?=\s*\n\s*[}\]])/g, ''));
  const lineOf = lineCursor(text);
  return entriesOf(at(lock, 'packages')).map(([key, entry]) => {
    const [name, reference] = split(textOf(at(entry, '0')) ?? key);
    const registry = VERSION.test(reference) ? textOf(at(entry, '1')) : reference;
    return locked(name, reference, registry, lineOf(`"${key}": [`));
  });
}
