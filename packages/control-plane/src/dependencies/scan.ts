import { randomUUID } from 'node:crypto';
import { basename, dirname } from 'node:path';
import { redact, registryVariables } from '@checkrein/hooks-core';
import {
  type Dependency,
  purlOf,
  readLockfile,
  sbomOf,
  type Vulnerability,
  vulnerabilitiesOf,
} from '@checkrein/hooks-core/dependencies';
import { messageOf } from '@checkrein/sdk/printable';
import { lookUpSettings, type Machine } from '@checkrein/sdk/world';
import { dependabotPulls, type PullRequest, repositoryAmong } from './dependabot.ts';
import { Osv } from './osv.ts';
import { findLockfiles, readProjectFile, remotesOf } from './project-files.ts';

export interface DependencyScanOptions {
  /** A folder or a lockfile, as an absolute path. */
  target: string;
  offline?: boolean;
  /** Also send the names that come from a private registry. */
  includePrivate?: boolean;
  /** Without one, GitHub is not asked. */
  githubToken?: string;
  /** `owner/name`. By default that of the git remote. */
  repository?: string;
}

export interface DependencyScan {
  lockfiles: string[];
  dependencies: Dependency[];
  /** How many distinct releases OSV gave an answer on. */
  checked: number;
  vulnerabilities: Vulnerability[];
  /** Absent where GitHub was not asked, or did not answer. */
  dependabot?: PullRequest[];
  /** What was left out for a good reason. */
  notes: string[];
  /** What could not be scanned. */
  problems: string[];
}

const causeOf = (error: unknown) => redact(messageOf(error).split('\n')[0] ?? '');
const distinct = (dependencies: Dependency[]) => [...new Map(dependencies.map((one) => [purlOf(one), one])).values()];

async function readProject(target: string, home: string, variables: Record<string, string>): Promise<DependencyScan> {
  const { lockfiles, unread, problems } = findLockfiles(target);
  const places = new Map<string, Dependency>();
  for (const path of lockfiles) {
    try {
      for (const one of await readLockfile(path, { home, variables, read: readProjectFile })) {
        const key = `${one.source} ${one.origin} ${purlOf(one)}`;
        if (!places.has(key) || (places.get(key)?.dev && !one.dev)) places.set(key, one);
      }
    } catch (error) {
      problems.push(`${path} could not be read: ${causeOf(error)}`);
    }
  }
  if (lockfiles.length === 0) problems.push(`No lockfile was found in ${target}.`);
  const notes = unread.map((path) => `${path} is of a kind that is not read.`);
  return { lockfiles, dependencies: [...places.values()], checked: 0, vulnerabilities: [], notes, problems };
}

async function addAdvisories(scan: DependencyScan, osv: Osv, includePrivate = false): Promise<void> {
  const isSent = ({ origin }: Dependency) => origin === 'public' || (includePrivate && origin === 'private');
  const sent = scan.dependencies.filter((one) => isSent(one) && one.version);
  const leftOut: [string, (one: Dependency) => boolean][] = [
    ['they may be private (--include-private sends them)', (one) => one.origin === 'private' && !includePrivate],
    ['they come from a repository or URL', (one) => one.origin === 'elsewhere'],
    ['no version is pinned', (one) => isSent(one) && !one.version],
  ];
  for (const [why, applies] of leftOut) {
    const names = [...new Set(scan.dependencies.filter(applies).map(({ name }) => name))];
    const shown = names.slice(0, 5).join(', ') + (names.length > 5 ? ` and ${names.length - 5} more` : '');
    // A scan that could check nothing must not look like a clean one.
    if (names.length > 0) (sent.length > 0 ? scan.notes : scan.problems).push(`Not looked up, as ${why}: ${shown}.`);
  }
  const releases = distinct(sent);
  try {
    const ids = await osv.idsOf(releases);
    const idsByPurl = new Map(releases.map((release, at) => [purlOf(release), ids[at] ?? []]));
    const { advisories, failure } = await osv.details(ids.flat());
    if (failure) scan.problems.push(`Some advisories lack their details, as OSV failed: ${causeOf(failure)}`);
    scan.checked = releases.length;
    scan.vulnerabilities = sent.flatMap((one) =>
      vulnerabilitiesOf(
        one,
        (idsByPurl.get(purlOf(one)) ?? []).map((id) => advisories.get(id) ?? { id }),
      ),
    );
  } catch (error) {
    scan.problems.push(`No package was checked, as OSV failed: ${causeOf(error)}`);
  }
}

async function addDependabot(
  scan: DependencyScan,
  options: DependencyScanOptions,
  env: NodeJS.ProcessEnv,
): Promise<void> {
  const { githubToken, target } = options;
  const repository = options.repository ?? repositoryAmong(remotesOf(target), env);
  if (!githubToken) {
    if (options.repository) scan.problems.push('GitHub was not asked, as GITHUB_TOKEN is not set.');
  } else if (!repository) scan.notes.push('GitHub was not asked, as no git remote is there. Name one with --repo.');
  else {
    try {
      scan.dependabot = await dependabotPulls(repository, githubToken, env);
    } catch (error) {
      // They are no findings, so the scan is complete without them unless they were asked for by name.
      (options.repository ? scan.problems : scan.notes).push(
        `GitHub did not list Dependabot's pull requests: ${causeOf(error)}.`,
      );
    }
  }
}

/** Reads a project's lockfiles, and asks OSV and GitHub about them. `env` must be the user's own. */
export async function scanDependencies(
  options: DependencyScanOptions,
  machine: Machine,
  env: NodeJS.ProcessEnv,
): Promise<DependencyScan> {
  if (options.repository !== undefined && !/^[\w-]+\/(?!\.\.?$)[\w.-]+$/.test(options.repository))
    throw new Error('the repository must be written as owner/name.');
  const { offline, registries = {} } = lookUpSettings(machine, registryVariables(env));
  const scan = await readProject(options.target, machine.home, registries);
  if (options.offline) scan.notes.push('Offline: no package was looked up in OSV.');
  else if (offline) scan.problems.push('No package was checked, as "activate --offline" is saved.');
  else
    await Promise.all([addAdvisories(scan, new Osv(env), options.includePrivate), addDependabot(scan, options, env)]);
  return scan;
}

/** The scan of `target` as a CycloneDX document. */
export function billOfMaterials({ lockfiles, dependencies, vulnerabilities }: DependencyScan, target: string) {
  const name = basename(lockfiles.includes(target) ? dirname(target) : target);
  return sbomOf(dependencies, vulnerabilities, { name, uuid: randomUUID(), timestamp: new Date().toISOString() });
}
