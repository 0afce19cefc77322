/** As OSV names them. */
export type Ecosystem = 'npm' | 'PyPI' | 'crates.io' | 'Go';

/** A package that a registry is asked for. */
export interface Requested {
  name: string;
  /** Present where it is pinned to one. */
  version?: string;
}

const MAX_NAME = 214;
const NPM_SPEC = /^((?:@[\w~-][\w.~-]*\/)?[a-z\d][\w.~-]*|@[\w~-][\w.~-]*\/[\w.~-]+)(?:@(.*))?$/is;
const NPM_VERSION = /^[=v]?(\d+\.\d+\.\d+(?:[-+][\w.+-]+)?)$/;
const REQUIREMENT = /^([a-z\d](?:[\w.-]*[a-z\d])?)\s*(?:\[[^\]]*\]\s*)?(?:\(?\s*([<>=!~@][^;]*))?(?:;.*)?$/is;
const PYTHON_VERSION = /^(?:===?|@)\s*(\d[\w.!+-]*)\s*\)?$/;
const ARCHIVE = /\.(?:tgz|whl|zip|egg|tar(?:\.\w+)?)$/i;

/** PyPI treats these spellings as one name (PEP 503). */
export const pythonName = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

/** What `name`, `name@range` or `alias@npm:name@range` asks for. A path, URL or other protocol asks for nothing. */
export function npmSpec(spec: string): Requested | undefined {
  const real = spec.trim().replace(/^(?:@?[^@:]+@)?npm:(?=[@a-z]|[\w.-]+@)/i, '');
  const [, name, written = ''] = NPM_SPEC.exec(real) ?? [];
  const range = written.replace(/^npm:/, '');
  if (!name || name.length > MAX_NAME || ARCHIVE.test(real) || /[:/]|^\.\.?$/.test(range)) return undefined;
  return { name, version: NPM_VERSION.exec(range)?.[1] };
}

/** What a PEP 508 requirement, or a tool's `name@version`, asks for. A path or URL asks for nothing. */
export function pythonSpec(spec: string): Requested | undefined {
  const [, name, written = ''] = REQUIREMENT.exec(spec.trim()) ?? [];
  const range = written.trim();
  if (!name || name.length > MAX_NAME || ARCHIVE.test(name) || ARCHIVE.test(range) || /[:/]|^@\s*[.$]/.test(range))
    return undefined;
  return { name: pythonName(name), version: PYTHON_VERSION.exec(range)?.[1] };
}
