import { join } from 'node:path';
import { compileLayer, loosens, type Policy, type PolicyLayer } from '@checkrein/hooks-core';
import type { StateLayout } from '@checkrein/sdk/local';
import { RecentMap } from '@checkrein/sdk/world';
import { PolicyFile, type PolicySource, type PolicyVersion } from './policy-file.ts';
import { PolicyRecords } from './policy-records.ts';

const PROJECT_FILE = '.checkrein.yaml';
const MAX_WATCHED_PROJECTS = 200;

export interface LoadedPolicy {
  /** For `judge`. */
  policy: Policy;
  /** What is wrong with the files, a line each. Every surface shows these. */
  problems: string[];
  user?: PolicySource;
  project?: PolicySource;
  /** What the project's file would loosen if the user trusted it. */
  awaitingTrust: string[];
}

interface Compiled {
  layer: PolicyLayer;
  loosened: string[];
}

/** The user's and the projects' policy files. Keep one store: each `load` sees edits, and parses only what changed. */
export class PolicyStore {
  private readonly lastGood: PolicyRecords<PolicyVersion>;
  private readonly trustedHashes: PolicyRecords<string>;
  private readonly userFile: PolicyFile;
  private readonly projectFiles = new RecentMap<string, PolicyFile>(MAX_WATCHED_PROJECTS);
  private readonly compiled = new WeakMap<PolicyVersion, Compiled>();

  constructor(private readonly layout: StateLayout) {
    this.lastGood = new PolicyRecords(join(layout.folder, 'last-good-policies'));
    this.trustedHashes = new PolicyRecords(join(layout.folder, 'trusted-policies'));
    this.userFile = this.fileAt(layout.userPolicy, join(layout.home, 'project'));
  }

  /** The policy for calls in a project, or outside any. A broken file is reported, never thrown. */
  async load(projectRoot: string | undefined): Promise<LoadedPolicy> {
    const user = await this.userFile.current();
    const projectFile = projectRoot === undefined ? undefined : this.projectFile(projectRoot);
    const project = await projectFile?.current();
    const policy = user?.version ? [this.compile(user.version, 'user').layer] : [];
    let awaitingTrust: string[] = [];
    if (projectFile && project?.version) {
      const { layer, loosened } = this.compile(project.version, 'project');
      const trusted = loosened.length > 0 && this.trustedHashes.read(projectFile.path) === project.version.hash;
      policy.push({ ...layer, trusted });
      if (!trusted) awaitingTrust = loosened;
    }
    return {
      policy,
      problems: [...(user?.problems ?? []), ...(project?.problems ?? [])],
      user,
      project,
      awaitingTrust,
    };
  }

  /** Lets the version of a project's file that has this hash loosen rules. Without a hash, withdraws that. */
  trust(projectRoot: string, hash: string | undefined): void {
    const { path } = this.projectFile(projectRoot);
    if (hash) this.trustedHashes.write(path, hash);
    else this.trustedHashes.remove(path);
  }

  private compile(version: PolicyVersion, name: PolicyLayer['name']): Compiled {
    const compiled = this.compiled.get(version) ?? {
      layer: compileLayer(version.document, { name, trusted: name === 'user' }),
      loosened: loosens(version.document),
    };
    this.compiled.set(version, compiled);
    return compiled;
  }

  private projectFile(root: string): PolicyFile {
    return this.projectFiles.obtain(root, () => this.fileAt(join(root, PROJECT_FILE), root));
  }

  private fileAt(path: string, cwd: string): PolicyFile {
    return new PolicyFile(path, { lastGood: this.lastGood, where: { home: this.layout.home, cwd } });
  }
}
