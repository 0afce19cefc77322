import { dirname } from 'node:path';
import {
  type AtRisk,
  isDisposable,
  isWithin,
  literalPrefix,
  type Need,
  Wildcard,
  type World,
} from '@checkrein/hooks-core';
import { patiently } from '@checkrein/sdk/world';
import { Budget, type Limits } from './budget.ts';
import { type ContentSink, readContent } from './content.ts';
import { type GitState, indexPathOf, STASH } from './git-state.ts';
import { type GitScope, type Manifest, type RawPath, rawPath, type Scope, type States, textOf } from './state.ts';
import { isDenied, type Survey, stateAt, survey } from './survey.ts';

/** `whole` bounds what has to be saved, and `extra` what is saved only if that is cheap. */
export interface Bounds {
  whole: Limits;
  extra: Limits;
}

const ORDER: Need[] = ['vital', 'cover', 'extra'];

/** Gathers the present state of what a call puts at risk. */
export class Capture {
  /** All that a passing delete would rely on is saved. */
  covers = true;
  /** A failure would leave something unsaved that exists. */
  hasVitalContent = false;
  /** A vital file that may not be read. The others are saved all the same. */
  unreadable: Error | undefined;
  private readonly followed = new Set<RawPath>();
  private readonly scopes: Scope[] = [];
  private readonly repositories = new Map<string, GitScope>();
  private readonly skipped = new Set<RawPath>();
  private readonly states: States = new Map();
  /** The files whose content is wanted, and how much. */
  private readonly unread = new Map<RawPath, Need>();
  private readonly whole: Budget;
  private extra: Budget | undefined;
  private lostTrackOfMove = false;

  constructor(
    private readonly world: World,
    private readonly git: GitState,
    private readonly bounds: Bounds,
  ) {
    this.whole = new Budget(bounds.whole);
  }

  /** Lists what is at risk. Returns whether there is anything to watch. @throws if a vital part is past the bounds. */
  async list(risks: readonly AtRisk[]): Promise<boolean> {
    for (const risk of ORDER.flatMap((need) => risks.filter((one) => one.need === need))) {
      await this.attempt(risk, async () => {
        for (const scope of await this.scopesOf(risk)) await this.attempt(risk, () => this.watch(scope, risk));
      });
    }
    return this.scopes.length + this.repositories.size > 0;
  }

  /** All that is watched is yet to be made, so there is nothing to read. */
  get isAllNew(): boolean {
    return this.repositories.size === 0 && [...this.states.values()].every(({ kind }) => kind === 'missing');
  }

  /** Reads the listed files into `sink`. */
  async read(sink: ContentSink): Promise<Manifest> {
    const { states, whole, git } = this;
    for (const [path, need] of this.unread) {
      await this.attempt({ need }, async () => {
        if (need === 'extra' && whole.isLate) return;
        const state = await readContent(path, sink, whole).catch((error) => {
          if (need !== 'vital' || !isDenied(error.cause)) throw error;
          this.unreadable ??= error;
          this.covers = false;
          return states.get(path);
        });
        if (state) states.set(path, state);
        else states.delete(path);
      });
    }
    const repositories = [...this.repositories.values()];
    await addGitStates(states, repositories, git, sink, whole);
    // If a moved file is not saved, its new place holds the only copy, which an undo must not remove.
    const scopes = this.lostTrackOfMove ? [] : this.scopes;
    return { scopes, repositories, skipped: [...this.skipped], states: [...states] };
  }

  private async attempt(risk: Pick<AtRisk, 'need'> & { fate?: string }, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.hasVitalContent ||= risk.need === 'vital';
      if (risk.need === 'vital') throw error;
      if (risk.need === 'cover') this.covers = false;
      if (risk.fate === 'moved') this.lostTrackOfMove = true;
    }
  }

  private async scopesOf(risk: AtRisk): Promise<Scope[]> {
    if (risk.kind === 'files') {
      const prefix = literalPrefix(risk.path);
      const pattern = prefix === risk.path ? undefined : risk.path;
      const { only, loose, fate } = risk;
      return [{ root: rawPath(prefix), pattern, only, loose, doomed: fate === 'deleted' || undefined }];
    }
    if (risk.kind === 'ref' || risk.index) {
      const repository = this.repositories.get(risk.root) ?? { root: risk.root, refs: [] };
      this.repositories.set(risk.root, repository);
      this.hasVitalContent ||= risk.need === 'vital';
      if (risk.kind === 'ref') {
        repository.refs.push(risk.branch === undefined ? STASH : await this.git.fullName(risk.root, risk.branch));
        return [];
      }
      repository.index = true;
      if (risk.source && !repository.refs.includes('HEAD')) repository.refs.push('HEAD');
    }
    return (await this.git.pathsOf(risk)).map((root) => ({ root }));
  }

  private async watch(scope: Scope, risk: AtRisk): Promise<void> {
    const { need } = risk;
    if (need === 'extra') this.extra ??= new Budget(this.bounds.extra);
    const budget = (need === 'extra' && this.extra) || this.whole;
    // Git's own files change all the time, so they are saved only where the call aims at them.
    const takesGit = need !== 'extra' || risk.kind !== 'files' || risk.fate !== undefined || risk.only === 'modes';
    const stateFolder = rawPath(this.world.stateFolder);
    const skips = (path: RawPath) =>
      path === stateFolder ||
      (!takesGit && path.endsWith('/.git')) ||
      patiently(this.world, () => isDisposable(textOf(path), this.world));
    const found = await survey(scope, budget, skips);
    budget.take(found.states.size, found.bytes);
    this.keep(scope, found, need);
    if (scope.loose) for (const folder of found.linked) await this.follow(folder, risk);
    // The folders on the way are made by the call, or removed with their last file.
    for (let folder = dirname(scope.root); !this.states.has(folder); folder = dirname(folder)) {
      const state = stateAt(folder);
      const mayVanish = risk.kind === 'work' && folder.length > rawPath(risk.root).length;
      if (state.kind !== 'missing' && !mayVanish) break;
      this.scopes.push({ root: folder, only: 'entry' });
      this.states.set(folder, state);
    }
  }

  /** Watches a folder that a delete may reach through a link. One outside the project is never covered. */
  private async follow(root: RawPath, risk: AtRisk): Promise<void> {
    if (this.followed.has(root)) return;
    this.followed.add(root);
    const folder = textOf(root);
    if (this.world.projectRoots.some((project) => isWithin(folder, project)))
      await this.attempt(risk, () => this.watch({ root, pattern: `${folder}/${Wildcard.deep}`, loose: true }, risk));
    else this.covers = false;
  }

  private keep(scope: Scope, { states, skipped, hasGaps }: Survey, need: Need): void {
    this.scopes.push(scope);
    if (hasGaps && need !== 'extra') this.covers = false;
    this.hasVitalContent ||= need === 'vital' && states.size > 0;
    for (const path of skipped) this.skipped.add(path);
    for (const [path, state] of states) {
      this.states.set(path, state);
      if (state.kind === 'file' && scope.only !== 'modes' && !this.unread.has(path)) this.unread.set(path, need);
    }
  }
}

/** Adds each repository's refs and index. */
export async function addGitStates(
  states: States,
  repositories: readonly GitScope[],
  git: GitState,
  sink: ContentSink,
  budget: Budget,
): Promise<void> {
  for (const repository of repositories) {
    const path = repository.index ? indexPathOf(repository.root) : undefined;
    const [refs, index] = await Promise.all([
      git.refs(repository),
      path ? git.describeIndex(repository.root) : undefined,
    ]);
    for (const [key, state] of refs) states.set(key, state);
    const file = path && (await readContent(path, sink, budget));
    if (file) states.set(path, { ...file, index });
  }
}
