import { npmHighImpact, npmTopDependents, npmTopDownloads } from 'npm-high-impact';
import { POPULAR_PYPI } from './popular-pypi.ts';
import type { Ecosystem } from './specs.ts';

/** Only the head of each ranking is worth imitating. Every further name would add false alarms. */
const MOST_DOWNLOADED = 500;
const MOST_DEPENDED_ON = 1500;

const known: Partial<Record<Ecosystem, ReadonlySet<string>>> = {};

/** Whether everybody knows that a public package has this name. */
export function isWellKnown(ecosystem: Ecosystem, name: string): boolean {
  known[ecosystem] ??= new Set(ecosystem === 'npm' ? npmHighImpact : ecosystem === 'PyPI' ? POPULAR_PYPI : []);
  return known[ecosystem].has(name);
}

/** The names that a squatter would imitate. */
export const mostPopular = (ecosystem: 'npm' | 'PyPI'): readonly string[] =>
  ecosystem === 'npm'
    ? [...npmTopDependents.slice(0, MOST_DEPENDED_ON), ...npmTopDownloads.slice(0, MOST_DOWNLOADED)]
    : POPULAR_PYPI;

let publicScopes: ReadonlySet<string> | undefined;
/** Such as `@acme/`, or empty. */
export const scopeOf = (name: string) => name.slice(0, name.indexOf('/') + 1);

/** Whether an npm name has no scope, or the scope of a well-known package. */
export function hasPublicScope(name: string): boolean {
  publicScopes ??= new Set(npmHighImpact.map(scopeOf));
  return publicScopes.has(scopeOf(name));
}
