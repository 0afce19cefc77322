import type { Vulnerability } from './advisory.ts';
import type { Dependency } from './dependency.ts';
import type { Ecosystem } from './specs.ts';

const PURL_TYPES: Record<Ecosystem, string> = { npm: 'npm', PyPI: 'pypi', 'crates.io': 'cargo', Go: 'golang' };

export function purlOf({ ecosystem, name, version }: Dependency): string {
  const path = name.split('/').map(encodeURIComponent).join('/');
  return `pkg:${PURL_TYPES[ecosystem]}/${path}${version ? `@${encodeURIComponent(version)}` : ''}`;
}

function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, [Item, ...Item[]]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
}

interface Subject {
  /** The project's name. */
  name: string;
  uuid: string;
  /** ISO 8601. */
  timestamp: string;
}

/** A CycloneDX 1.6 bill of materials. */
export function sbomOf(
  dependencies: readonly Dependency[],
  vulnerabilities: readonly Vulnerability[],
  subject: Subject,
) {
  const components = groupedBy(
    dependencies.filter(({ origin }) => origin !== 'local'),
    purlOf,
  ).map(([purl, copies]) => {
    const [{ ecosystem, name: whole, version }] = copies;
    const [, group, name = whole] = (ecosystem === 'npm' && /^(@[^/]+)\/(.+)/.exec(whole)) || [];
    const scope = copies.every(({ dev }) => dev) ? 'excluded' : undefined;
    return { type: 'library', 'bom-ref': purl, group, name, version, scope, purl };
  });
  return {
    $schema: 'http://cyclonedx.org/schema/bom-1.6.schema.json',
    bomFormat: 'CycloneDX',
    specVersion: '1.6',
    serialNumber: `urn:uuid:${subject.uuid}`,
    version: 1,
    metadata: {
      timestamp: subject.timestamp,
      tools: { components: [{ type: 'application', name: 'Checkrein' }] },
      component: { type: 'application', name: subject.name },
    },
    components,
    vulnerabilities: groupedBy(vulnerabilities, ({ id }) => id).map(([id, cases]) => ({
      id,
      source: { name: 'OSV', url: `https://osv.dev/vulnerability/${encodeURIComponent(id)}` },
      ratings: [{ severity: cases[0].rated ? cases[0].severity : 'unknown' }],
      description: cases[0].summary,
      affects: groupedBy(cases, ({ dependency }) => purlOf(dependency)).map(([ref]) => ({ ref })),
    })),
  };
}
