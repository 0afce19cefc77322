import { isAbsolute, resolve } from 'node:path';
import { purlOf } from '@checkrein/hooks-core/dependencies';
import type { DependencyScanRecord, DependencyScanRequest } from '@checkrein/sdk/wire';
import type { Machine } from '@checkrein/sdk/world';
import { billOfMaterials, type DependencyScan, scanDependencies } from './scan.ts';

async function scanned(request: DependencyScanRequest, machine: Machine): Promise<DependencyScan> {
  const { path, offline, repository, include_private: includePrivate, github_token: githubToken } = request;
  try {
    if (machine.remote) throw new Error('A team server cannot see projects. Run "checkrein scan deps" in one.');
    if (!isAbsolute(path)) throw new Error('The path must be absolute.');
    const options = { target: resolve(path), offline, repository, includePrivate, githubToken };
    return await scanDependencies(options, machine, process.env);
  } catch (error) {
    const problems = [(error as Error).message];
    return { lockfiles: [], dependencies: [], checked: 0, vulnerabilities: [], notes: [], problems };
  }
}

/** A scan as the API gives it. Whatever stops it is among its problems. */
export async function scanForApi(request: DependencyScanRequest, machine: Machine): Promise<DependencyScanRecord> {
  const scan = await scanned(request, machine);
  const { lockfiles, checked, dependabot, notes, problems } = scan;
  const vulnerabilities = scan.vulnerabilities.map(({ id, aliases, severity, summary, fixedIn, dependency }) => {
    const { name, version, source: lockfile } = dependency;
    return { id, aliases, severity, summary, fixed_in: fixedIn, purl: purlOf(dependency), name, version, lockfile };
  });
  return {
    lockfiles,
    checked,
    vulnerabilities,
    dependabot,
    notes,
    problems,
    sbom: billOfMaterials(scan, request.path),
  };
}
