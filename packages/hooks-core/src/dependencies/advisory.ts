import type { ScanFinding, Severity } from '../scanning/finding.ts';
import { cvssScore } from './cvss.ts';
import type { Dependency } from './dependency.ts';
import { pythonName } from './specs.ts';

type Ratings = { type: string; score: string }[];

/** The part of the OSV schema that is read here. */
export interface Advisory {
  id: string;
  aliases?: string[];
  summary?: string;
  details?: string;
  withdrawn?: string;
  severity?: Ratings;
  database_specific?: { severity?: unknown };
  affected?: {
    package?: { ecosystem: string; name: string };
    severity?: Ratings;
    ranges?: { type?: string; events: Record<string, string>[] }[];
    database_specific?: { informational?: unknown };
  }[];
}

/** One flaw in one package. Databases that describe the same flaw are merged into it. */
export interface Vulnerability {
  id: string;
  aliases: string[];
  severity: Severity;
  /** Whether any database gives it a severity. If none does, it counts as high. */
  rated: boolean;
  malicious: boolean;
  summary: string;
  /** The first later version without the flaw. */
  fixedIn?: string;
  dependency: Dependency;
}

const WORST_FIRST: Severity[] = ['critical', 'high', 'medium', 'low'];
const LABELS: Record<string, Severity> = {
  CRITICAL: 'critical',
  HIGH: 'high',
  MODERATE: 'medium',
  MEDIUM: 'medium',
  LOW: 'low',
};
const MAX_SUMMARY = 200;

export const isMalware = ({ id, aliases = [] }: Advisory): boolean =>
  [id, ...aliases].some((name) => name.startsWith('MAL-'));

const bandOf = (score: number): Severity =>
  score >= 9 ? 'critical' : score >= 7 ? 'high' : score >= 4 ? 'medium' : 'low';

/** Orders versions by their numbers, with a pre-release before its release. That is enough to pick a fix. */
function compareVersions(a: string, b: string): number {
  const partsOf = (version: string) => version.replace(/^v|\+.*/g, '').match(/\d+|[a-z]+/gi) ?? [];
  const [left, right] = [partsOf(a), partsOf(b)];
  const rank = (part = '0') => (/^\d/.test(part) ? Number(part) : part === 'post' ? 0.5 : -1);
  for (let at = 0; at < Math.max(left.length, right.length); at++) {
    const [one, other] = [left[at], right[at]];
    const order =
      rank(one) - rank(other) || (rank(one) < 0 && one !== other ? (String(one) < String(other) ? -1 : 1) : 0);
    if (order !== 0) return order;
  }
  return 0;
}

function merged(advisories: Advisory[], dependency: Dependency): Vulnerability {
  const { ecosystem, name, version = '' } = dependency;
  const normal = ecosystem === 'PyPI' ? pythonName : String;
  const affected = advisories
    .flatMap((advisory) => advisory.affected ?? [])
    .filter((one) => one.package?.ecosystem === ecosystem && normal(one.package.name) === name);
  const labelled = advisories
    .map((one) => LABELS[String(one.database_specific?.severity).toUpperCase()])
    .filter(Boolean);
  const scored = [...advisories, ...affected].flatMap(({ severity = [] }) =>
    severity.flatMap(({ score }) => cvssScore(score) ?? []),
  );
  // RustSec also reports crates that are merely unmaintained.
  const isNotice = affected.some((one) => one.database_specific?.informational);
  const ratings = labelled.length > 0 ? labelled : scored.map(bandOf);
  const malicious = advisories.some(isMalware);
  const rating = malicious
    ? 'critical'
    : (WORST_FIRST.find((one) => ratings.includes(one)) ?? (isNotice ? 'low' : undefined));
  const [fixedIn] = affected
    .flatMap(({ ranges = [] }) => ranges.filter(({ type }) => type !== 'GIT'))
    .flatMap(({ events }) =>
      events.flatMap(({ fixed }) => (fixed && compareVersions(fixed, version) > 0 ? [fixed] : [])),
    )
    .sort(compareVersions);
  const [id = '', ...others] = advisories.map((one) => one.id).sort();
  const text = advisories.find((one) => one.summary)?.summary ?? advisories.find((one) => one.details)?.details ?? '';
  return {
    id,
    aliases: [...new Set([...others, ...advisories.flatMap((one) => one.aliases ?? [])])].filter(
      (alias) => alias !== id,
    ),
    severity: rating ?? 'high',
    rated: rating !== undefined,
    malicious,
    summary: text.trim().replace(/\s+/g, ' ').slice(0, MAX_SUMMARY),
    fixedIn,
    dependency,
  };
}

/** A package's advisories, with those that are aliases of one another as one. */
export function vulnerabilitiesOf(dependency: Dependency, advisories: readonly Advisory[]): Vulnerability[] {
  const groups = new Map<string, Advisory[]>();
  const namesOf = ({ id, aliases = [] }: Advisory) => [id, ...aliases];
  for (const advisory of advisories.filter(({ withdrawn }) => !withdrawn)) {
    const group = [...new Set([...namesOf(advisory).flatMap((name) => groups.get(name) ?? []), advisory])];
    for (const name of group.flatMap(namesOf)) groups.set(name, group);
  }
  return [...new Set(groups.values())].map((group) => merged(group, dependency));
}

export function findingOf({
  id,
  severity,
  rated,
  malicious,
  summary,
  fixedIn,
  dependency,
}: Vulnerability): ScanFinding {
  const { name, version, source, line, dev } = dependency;
  const sentences = [
    summary.replace(/(?<=[^.])$/, '.'),
    fixedIn ? `Fixed in ${fixedIn}.` : malicious ? 'Remove it.' : 'No fix is known.',
    !rated && 'It has no rating, so it counts as high.',
  ];
  return {
    id,
    category: malicious ? 'supply_chain_malware' : 'vulnerable_dependency',
    severity,
    message: sentences.filter(Boolean).join(' '),
    location: { source, line, part: `${name} ${version}${dev ? ' (development)' : ''}` },
  };
}
