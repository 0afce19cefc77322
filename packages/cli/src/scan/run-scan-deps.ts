import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { billOfMaterials, scanDependencies } from '@checkrein/control-plane/dependencies';
import { findingOf, purlOf } from '@checkrein/hooks-core/dependencies';
import { stateLayout } from '@checkrein/sdk/local';
import { describeMachine } from '@checkrein/sdk/world';
import type { Context } from '../context.ts';
import { counted } from '../report/counted.ts';
import type { ScanReport } from './report.ts';

interface ScanFlags {
  target: string | undefined;
  sbom: string | undefined;
  repository: string | undefined;
  includePrivate: boolean;
  offline: boolean;
}

export async function runScanDeps({ cwd, home, env }: Context, flags: ScanFlags): Promise<ScanReport> {
  const { sbom, repository, includePrivate, offline } = flags;
  const target = resolve(cwd, flags.target ?? '.');
  const options = { target, repository, includePrivate, offline, githubToken: env.GITHUB_TOKEN || env.GH_TOKEN };
  const scan = await scanDependencies(options, describeMachine(stateLayout(home), env), env);
  const { lockfiles, dependencies, checked, vulnerabilities, dependabot, notes, problems } = scan;
  if (sbom !== undefined) {
    const text = `${JSON.stringify(billOfMaterials(scan, target), null, 2)}\n`;
    await writeFile(resolve(cwd, sbom), text).catch((error) => problems.push(`No SBOM was written: ${error.message}`));
  }
  const packages = new Set(dependencies.filter(({ origin }) => origin !== 'local').map(purlOf)).size;
  return {
    sources: lockfiles,
    scanned: `${checked < packages ? `${checked} of ` : ''}${counted(packages, 'package')} in ${counted(lockfiles.length, 'lockfile')}`,
    findings: vulnerabilities.map(findingOf),
    notes,
    problems,
    summary: dependabot && [
      `Dependabot has ${counted(dependabot.length, 'open pull request')}.`,
      ...dependabot.map(({ number, title, url }) => `  #${number} ${title} ${url}`),
    ],
    details: { packages, checked, vulnerabilities, dependabot },
  };
}
