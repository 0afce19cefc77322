import type { LoadedPolicy, WorkspacePolicies } from '@checkrein/control-plane/policy';
import {
  type Call,
  type ControlState,
  type Controls,
  controlsFor,
  type Policy,
  type Repository,
  STRICTNESS,
  undoGrant,
  undoWouldCover,
  type Verdict,
  type World,
} from '@checkrein/hooks-core';
import { exactHash } from '@checkrein/sdk/acts';
import { ControlFiles, type Machine, projectRootOf, RecentMap, realWorld } from '@checkrein/sdk/world';
import type { PastCall } from './sources.ts';

/** A world remembers every answer and gives git a few seconds in all, so it is renewed. */
const WORLD_LIFE = { calls: 5000, ms: 1500 };
const MAX_PROJECTS = 32;

export interface Review {
  /** On the disk as it is today. */
  verdict: Verdict;
  /** It passes today, and would not if files that are gone were there, or held unsaved work. */
  dependsOnDisk: boolean;
  /** It passes because a snapshot would have covered it. */
  undoable: boolean;
}

/** `world`, with the facts that change from hour to hour put through `recall`. */
function withPassingFacts(world: World, recall: <Fact>(today: () => Fact) => Fact | undefined): World {
  const repositoryAt = (repository: Repository): Repository => ({
    root: repository.root,
    tracks: (path) => repository.tracks(path),
    isRevision: (name) => repository.isRevision(name),
    alias: (name) => repository.alias(name),
    unsaved: (path) => recall(() => repository.unsaved(path)),
    commitsOnlyOn: (branch, movedTo) => recall(() => repository.commitsOnlyOn(branch, movedTo)),
  });
  return {
    ...world,
    kind: (path) => (world.kind(path) === 'missing' ? recall(() => 'missing' as const) : world.kind(path)),
    list: (folder) => (world.kind(folder) === 'missing' ? recall(() => []) : world.list(folder)),
    repository(path) {
      const repository = world.repository(path);
      return repository && repositoryAt(repository);
    },
  };
}

interface Scene {
  today: World;
  unknown: World;
  policy: Policy;
  calls: number;
  madeAt: number;
}

/** Judges past calls. It reads the disk as the guard does, and runs and saves nothing. */
export class Hindsight {
  private readonly roots = new RecentMap<string, string | undefined>(1000);
  private readonly scenes = new RecentMap<string | undefined, Scene>(MAX_PROJECTS);
  private readonly standing: ControlState;
  private usedPassingFact = false;

  constructor(
    private readonly machine: Machine,
    private readonly workspace: WorkspacePolicies,
    private readonly policyFor: (project: string | undefined) => Promise<LoadedPolicy['policy']>,
  ) {
    // A halt or a pause is for the moment, and would hide what the settings do.
    this.standing = { ...new ControlFiles(machine.stateFolder).read(), halts: [], pauses: [] };
  }

  async review({ call, startFolder }: PastCall): Promise<Review> {
    const root = this.roots.obtain(startFolder, () => projectRootOf(startFolder, this.machine.home));
    const known = this.scenes.get(root);
    const isFresh = known && known.calls++ < WORLD_LIFE.calls && Date.now() - known.madeAt < WORLD_LIFE.ms;
    const { today, unknown, policy } = isFresh ? known : await this.enter(root);
    const controls = controlsFor(this.standing, call, { project: root, now: Date.now(), digest: exactHash });
    this.usedPassingFact = false;
    const { verdict, undoable } = await this.judge(call, today, policy, controls);
    const isOpen = this.usedPassingFact && !stops(verdict);
    return {
      verdict,
      undoable,
      dependsOnDisk: isOpen && stops((await this.judge(call, unknown, policy, controls)).verdict),
    };
  }

  private async judge(
    call: Call,
    world: World,
    policy: Policy,
    controls: Controls,
  ): Promise<Omit<Review, 'dependsOnDisk'>> {
    const judgement = await this.workspace.judge(call, { world, policy, controls }, 'preview');
    const undoable = undoWouldCover(judgement, policy);
    return { verdict: (undoable ? judgement.given(undoGrant('replay')) : judgement).verdict, undoable };
  }

  private async enter(root: string | undefined): Promise<Scene> {
    const world = realWorld(this.machine, root);
    const today = withPassingFacts(world, (fact) => {
      this.usedPassingFact = true;
      return fact();
    });
    const scene = {
      today,
      unknown: withPassingFacts(world, () => undefined),
      policy: await this.policyFor(root),
      calls: 0,
      madeAt: Date.now(),
    };
    this.scenes.set(root, scene);
    return scene;
  }
}

export const stops = ({ decision }: Pick<Verdict, 'decision'>): boolean => STRICTNESS[decision] >= STRICTNESS.ask;
