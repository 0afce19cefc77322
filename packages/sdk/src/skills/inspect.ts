import { type ScanFinding, scoreOf } from '@checkrein/hooks-core/scanning';
import {
  condense,
  isAbove,
  isManifest,
  leadsToSecrets,
  levelFor,
  levelUnder,
  MANIFEST,
  readManifest,
  scanSkillFile,
} from '@checkrein/hooks-core/skills';
import type { Skill } from '../wire/skills.ts';
import { pause } from '../world/pause.ts';
import { RecentMap } from '../world/recent-map.ts';
import { digestOf, readSkillFolder, type SkillContents, type SkillFile, textOf } from './files.ts';
import type { SkillRecord } from './records.ts';

const MAX_REMEMBERED = 200;
const scans = new RecentMap<string, ScanFinding[]>(MAX_REMEMBERED);

async function scanFiles(files: readonly SkillFile[], digest: string): Promise<ScanFinding[]> {
  const known = scans.get(digest);
  if (known) return known;
  const found: ScanFinding[][] = [];
  for (const file of files) {
    found.push(scanSkillFile(textOf(file)));
    // The daemon answers other hooks in between.
    await pause();
  }
  const findings = condense(found.flat());
  scans.set(digest, findings);
  return findings;
}

const about = (source: string, finding: Omit<ScanFinding, 'location'>): ScanFinding => ({
  ...finding,
  location: { source, line: 1 },
});

export function manifestOf(files: readonly SkillFile[]) {
  const file = files.find(({ path }) => path === MANIFEST) ?? files.find(({ path }) => isManifest(path));
  return readManifest((file && textOf(file).text) ?? '');
}

/** A skill as its files and its record make it. `more` are findings that its files do not show. */
export async function assess(
  files: readonly SkillFile[],
  record: SkillRecord,
  more: readonly ScanFinding[] = [],
): Promise<Skill> {
  const { folder, quarantine, source, decision, audit } = record;
  const digest = digestOf(files);
  const audited = audit?.digest === digest ? audit.findings : [];
  const findings = condense([...(await scanFiles(files, digest)), ...audited, ...more]);
  const scanned = levelFor(findings);
  const level = quarantine ? 'rejected' : levelUnder(scanned, digest, decision);
  const { name, description, tools } = manifestOf(files);
  return {
    name: (name ?? (quarantine?.from ?? folder).split('/').at(-1) ?? '').slice(0, 128),
    description: description?.slice(0, 1024),
    folder,
    quarantined_from: quarantine?.from,
    source,
    digest,
    level,
    recommendation: findings.length === 0 ? 'trusted' : scanned,
    forced: scanned !== 'installed' && isAbove(level, scanned),
    score: scoreOf(findings),
    allowed_tools: tools,
    findings,
  };
}

function findingsBeside({ dependencies, linksOut }: SkillContents, home: string): ScanFinding[] {
  const unscanned = { id: 'dependencies', category: 'unscanned', severity: 'medium' } as const;
  const link = { id: 'link-to-secrets', category: 'credential_harvesting', severity: 'critical' } as const;
  return [
    ...dependencies.map((path) => about(path, { ...unscanned, message: 'Installed packages are not scanned.' })),
    ...linksOut
      .filter(({ target }) => leadsToSecrets(target, home))
      .map(({ path, target }) => about(path, { ...link, message: 'This link leads to credentials.', excerpt: target })),
  ];
}

/** A skill that lies in a folder. One that cannot be read is untrusted. */
export async function inspect(record: SkillRecord, home: string, more: readonly ScanFinding[] = []): Promise<Skill> {
  let contents: SkillContents;
  try {
    contents = readSkillFolder(record.folder, (target) => !leadsToSecrets(target, home));
  } catch (error) {
    const message = `The skill was not scanned: ${(error as Error).message}.`;
    return assess([], record, [
      about(MANIFEST, { id: 'unreadable', category: 'unscanned', severity: 'high', message }),
    ]);
  }
  return assess(contents.files, record, [...findingsBeside(contents, home), ...more]);
}

/** What binds an agent that uses the skill. */
export const fenceOf = ({ name, level, allowed_tools, folder }: Skill) => ({
  name,
  level,
  tools: allowed_tools?.map((tool) => tool.replace(/\$\{CLAUDE_SKILL_DIR\}|\{baseDir\}/g, () => folder)),
});
