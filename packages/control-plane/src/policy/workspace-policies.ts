import {
  type Call,
  type Circumstances,
  compileLayer,
  type Judgement,
  judge,
  type PolicyLayer,
} from '@checkrein/hooks-core';
import { type Machine, patiently } from '@checkrein/sdk/world';
import type { Sender } from '../outbound/outbound.ts';
import type { CachedTeam } from '../team-link/cached-team.ts';
import { linkStamp } from '../team-link/link-file.ts';
import type { CompiledPolicies } from './compiled-policies.ts';
import type { WorkspacePolicySource } from './policy-source.ts';
import type { LoadedPolicy } from './policy-store.ts';
import { RecentCalls } from './recent-calls.ts';

/** How long another server's change can go unseen, except by a claim. */
const FRESH_MS = 1000;

/**
 * Why a call is judged. A `claim` judges an earlier call again, under the policies as stored this instant.
 * A `preview` is of a call that is not being made, so no webhook hears of it. Neither counts toward a rate limit.
 */
export type Occasion = 'call' | 'claim' | 'preview';

interface Compiled {
  rows?: CompiledPolicies;
  /** The team's file, then the workspace's own. */
  files: PolicyLayer[];
  team?: CachedTeam;
}

const judgePatiently = (call: Call, circumstances: Circumstances) =>
  patiently(circumstances.world, () => judge(call, circumstances));

/** One workspace's policies, compiled once for each change. */
export class WorkspacePolicies {
  private readonly recentCalls: RecentCalls;
  private known?: { fingerprint: string; compiled: Compiled };
  private current?: { at: number; compiled: Promise<Compiled> };

  constructor(
    readonly source: WorkspacePolicySource,
    private readonly machine: Machine,
    private readonly records?: Sender['records'],
  ) {
    this.recentCalls = new RecentCalls(source);
  }

  /** Makes the next call read the policies again. */
  changed(): void {
    this.current = undefined;
  }

  /** The user's and the project's policy files, with the team's and the workspace's own before them. It comes before `judge`. */
  async withFile(loaded: LoadedPolicy, occasion: Occasion = 'call'): Promise<LoadedPolicy> {
    if (occasion === 'claim') this.changed();
    const { files, team } = await this.load();
    if (files.length === 0) return loaded;
    const problems = team?.problems.length ? [...team.problems, ...loaded.problems] : loaded.problems;
    return { ...loaded, policy: [...files, ...loaded.policy], problems };
  }

  /** `judge`, with the layer of the workspace's rows and the facts that it needs: the time, recent counts and webhooks' answers. */
  async judge(call: Call, local: Circumstances, occasion: Occasion = 'call'): Promise<Judgement> {
    const { rows: compiled, team } = await this.load();
    if (!compiled && !team) return judgePatiently(call, local);
    const now = local.facts?.now ?? Date.now();
    const [project] = local.world.projectRoots;
    const teamControls = team?.controlsFor(call, project, now);
    const given = teamControls ? { ...local, controls: { ...local.controls, team: teamControls } } : local;
    if (!compiled) return judgePatiently(call, given);
    const counts = await this.recentCalls.count(
      call.agent,
      compiled.rateLimitsFor(call.agent),
      now,
      occasion === 'call',
    );
    // A claim's own call was counted when it was first judged.
    const recentCalls = new Map(counts.map(([minutes, count]) => [minutes, occasion === 'claim' ? count - 1 : count]));
    const circumstances = {
      ...given,
      policy: [...compiled.layers, ...(given.policy ?? [])],
      facts: { ...given.facts, now, recentCalls },
    };
    const preliminary = await judgePatiently(call, circumstances);
    if (occasion === 'preview' || preliminary.verdict.decision === 'deny') return preliminary;
    const whyPrivate = () => team?.whyPrivate(call, project);
    return compiled.consultWebhooks(this.machine, call, circumstances, preliminary, this.records, whyPrivate);
  }

  /** How much each agent has used of each `rate_limit` policy that is aimed at it. */
  async rateUse(now: number): Promise<{ subject: string; used: number; limit: number; minutes: number }[]> {
    const { rows } = await this.load();
    return this.recentCalls.agents.flatMap((subject) =>
      (rows?.rateLimitsFor(subject) ?? []).map(({ max_actions: limit, window_minutes: minutes }) => {
        return { subject, used: this.recentCalls.within(subject, minutes, now), limit, minutes };
      }),
    );
  }

  private load(): Promise<Compiled> {
    // Unlike `performance`, this loads nothing at the start of a command.
    const at = process.uptime() * 1000;
    if (!this.current || at - this.current.at > FRESH_MS) {
      this.current = { at, compiled: this.read() };
      this.current.compiled.catch(() => this.changed());
    }
    return this.current.compiled;
  }

  private linkStamp(): string {
    return this.machine.remote ? '' : linkStamp(this.machine.stateFolder);
  }

  private async fingerprint(): Promise<string> {
    return `${this.linkStamp()} ${await this.source.fingerprint()}`;
  }

  private async read(): Promise<Compiled> {
    const fingerprint = await this.fingerprint();
    if (this.known?.fingerprint === fingerprint) return this.known.compiled;
    const { rows, document } = await this.source.read();
    const team = this.linkStamp() ? (await import('../team-link/cached-team.ts')).cachedTeam(this.machine) : undefined;
    const hasRows = rows.length + (team?.rows.length ?? 0) > 0;
    const file = document && compileLayer(document, { name: 'workspace', trusted: true });
    const compiled = {
      // Compiling rows loads zod and re2js, which a workspace without any never needs.
      rows: hasRows ? new (await import('./compiled-policies.ts')).CompiledPolicies(rows, team?.rows) : undefined,
      files: [team?.file, file].flatMap((layer) => layer ?? []),
      team,
    };
    // Rows that changed between the two reads must not be kept under the earlier fingerprint.
    if (fingerprint === (await this.fingerprint())) this.known = { fingerprint, compiled };
    return compiled;
  }
}
