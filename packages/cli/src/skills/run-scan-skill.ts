import { assess, inspect, placeOf, readSkillFolder, type SkillFile } from '@checkrein/sdk/skills';
import type { Skill } from '@checkrein/sdk/wire';
import type { Context } from '../context.ts';
import { counted } from '../report/counted.ts';
import type { ScanReport } from '../scan/report.ts';
import { libraryAt, localDaemon } from './library.ts';
import { auditWithModel } from './model-audit.ts';
import { type Offered, openSource } from './source.ts';

interface ScanFlags {
  source: string | undefined;
  ref?: string;
  subfolder?: string;
  audit: boolean;
}

/** Only reports: no skill is moved, and no decision of a person counts. */
export async function runScanSkill(context: Context, flags: ScanFlags): Promise<ScanReport> {
  const { library, where } = libraryAt(context);
  const client = flags.audit ? await localDaemon(context) : undefined;
  const problems: string[] = [];
  const audited = async (read: () => SkillFile[]) =>
    client
      ? auditWithModel(client, read()).catch(({ message }) => {
          problems.push(message.replace(/^t/, 'T'));
          return [];
        })
      : [];
  const inPlace = async (folder: string) =>
    inspect({ folder }, where.home, await audited(() => readSkillFolder(folder, () => false).files));
  const scan = async ({ folder, path, folderName, read }: Offered, name: string) =>
    folder
      ? inPlace(placeOf(folder))
      : {
          ...(await assess(read(), { folder: folderName }, await audited(read))),
          folder: `${name}/${path}`.replace(/\/\.$/, ''),
        };

  const skills: Skill[] = [];
  if (flags.source === undefined) for (const folder of library.folders(where)) skills.push(await inPlace(folder));
  else {
    const source = await openSource(context, flags.source, flags);
    for (const offered of source.skills) skills.push(await scan(offered, source.name));
  }
  const findings = skills.flatMap(({ name, folder, findings: own }) =>
    own.map((finding) => ({
      ...finding,
      location: { ...finding.location, source: `${folder}/${finding.location.source}`, part: `skill ${name}` },
    })),
  );
  return {
    sources: skills.map(({ folder }) => folder),
    scanned: counted(skills.length, 'skill'),
    findings,
    notes: [],
    problems: [...new Set(problems)],
    summary: skills.map(
      ({ name, score, recommendation }) => `${name}: score ${score}, recommended level ${recommendation}.`,
    ),
    details: {
      skills: skills.map(({ name, folder, digest, score, recommendation, allowed_tools }) => ({
        name,
        folder,
        digest,
        score,
        recommendation,
        allowed_tools,
      })),
    },
  };
}
