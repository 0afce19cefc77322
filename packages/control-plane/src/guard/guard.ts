import {
  assumedWorld,
  type Call,
  controlsFor,
  downloadsPackages,
  type Facts,
  type Finding,
  isOnDrive,
  type Policy,
  sendsText,
  type Verdict,
  type World,
} from '@checkrein/hooks-core';
import { exactHash } from '@checkrein/sdk/acts';
import { copyAround, type Machine, realWorld, remoteWorld } from '@checkrein/sdk/world';
import { Floods } from '../controls/advice.ts';
import { draftApproval, draftEntry } from '../ledger/draft.ts';
import type { Entry } from '../ledger/entry.ts';
import { type LoadedPolicy, type PolicyStore, WorkspacePolicies } from '../policy/index.ts';
import type { Occasion } from '../policy/workspace-policies.ts';
import { screenSentText } from '../privacy/sent-text.ts';
import { RuleFileWatch } from '../rule-files/rule-file-watch.ts';
import { SessionWatch } from '../sessions/session-watch.ts';
import { Sessions } from '../sessions/sessions.ts';
import { screenInstalls } from '../slopcheck/screen-installs.ts';
import type { Snapshots } from '../snapshots/snapshots.ts';
import { onceATurn } from '../storage/once-a-turn.ts';
import { assumedFolder } from './assumed-folder.ts';
import { Evaluation } from './evaluation.ts';
import type { Records } from './records.ts';

/** What an entrance knows beside the call. */
interface Extras {
  facts?: Facts;
  layers?: Policy;
  occasion?: Occasion;
  /** The name by which the entrance will tell that the call ran. */
  callId?: string;
  /** Where the host records what the agent spends. */
  transcript?: string;
}

/** The one service behind every entrance: it judges calls, and keeps the records. */
export class Guard {
  readonly floods = new Floods();
  readonly sessions: Sessions;
  readonly ruleFiles: RuleFileWatch;
  readonly watch: SessionWatch;
  readonly workspacePolicies: WorkspacePolicies;
  readonly policyFor: (project: string | undefined, occasion?: Occasion) => Promise<LoadedPolicy>;

  constructor(
    readonly machine: Machine,
    readonly records: Records,
    policies: PolicyStore,
    /** Absent where the files are on other machines. */
    readonly snapshots?: Snapshots,
  ) {
    const filesFor = onceATurn((project: string | undefined) => policies.load(project));
    this.policyFor = async (project, occasion) => this.workspacePolicies.withFile(await filesFor(project), occasion);
    this.watch = new SessionWatch(records.states, machine);
    this.sessions = new Sessions(records.sessions, machine);
    this.ruleFiles = new RuleFileWatch(machine, records, this.sessions);
    this.workspacePolicies = new WorkspacePolicies(records.policies, machine, records);
  }

  /** Judges a call under the present policy, and saves what it puts at risk. The caller records the evaluation that it acts on. */
  async evaluate(given: Call, { facts, layers = [], occasion, callId, transcript }: Extras = {}): Promise<Evaluation> {
    const call = given.cwd === '' ? { ...given, cwd: assumedFolder(given.action) } : given;
    const { world, project } = await this.surroundings(given);
    const { policy, problems } = await this.policyFor(project, occasion);
    const now = facts?.now ?? Date.now();
    const controls = controlsFor(await this.records.controls.read(), call, { project, now, digest: exactHash });
    let judgement = await this.workspacePolicies.judge(
      call,
      { world, policy: [...policy, ...layers], controls, facts },
      occasion,
    );
    if (sendsText(judgement)) judgement = await screenSentText(judgement);
    if (downloadsPackages(judgement))
      judgement = await screenInstalls(judgement, this.machine, occasion === 'preview' ? undefined : this.records);
    const moment = { world, policy, now, callId, occasion };
    judgement = await this.watch.check(call, judgement, moment, transcript);
    if (this.snapshots && occasion !== 'preview' && given.cwd !== '' && !isOnDrive(world.home)) {
      const occurrence = { callId, again: occasion === 'claim' };
      judgement = await this.snapshots.protect(call, judgement, { world, policy, project }, occurrence);
    }
    const floods: string[] = [];
    const evaluation = new Evaluation(
      { call: given, judged: call, project, policy, policyProblems: problems, floods, judgedAt: performance.now() },
      judgement,
    );
    if (evaluation.decision === 'ask' && (occasion ?? 'call') === 'call')
      floods.push(...this.floods.count(evaluation.askingRules, now));
    return evaluation;
  }

  /** The policy files that hold where a session works. */
  async policyAt({ session, cwd }: Pick<Call, 'session' | 'cwd'>): Promise<Policy> {
    const project = cwd === '' ? undefined : (await this.sessions.enter(session, cwd)).projectRoot;
    return (await this.policyFor(project)).policy;
  }

  async policyProblemsIn(project: string | undefined): Promise<string[]> {
    return (await this.policyFor(project)).problems;
  }

  /** Saves the unsaved work of a session's project. */
  async checkpoint(agent: string, session: string, project: string): Promise<void> {
    const { policy } = await this.policyFor(project);
    await this.snapshots?.checkpoint({ agent, session }, { world: realWorld(this.machine, project), policy, project });
  }

  /** Notes that a call ran, which marks it approved if the guard had asked. */
  ran(agent: string, session: string, callId: string): Promise<void> {
    return this.records.append(draftApproval(agent, session, callId));
  }

  /** Denies and records something that is no call. No policy lowers that. */
  async refuse(
    event: Pick<Entry, 'kind' | 'agent' | 'session' | 'cwd' | 'tool' | 'input'>,
    why: Pick<Finding, 'rule' | 'reason' | 'instead'>,
  ): Promise<Entry> {
    const verdict: Verdict = {
      decision: 'deny',
      findings: [{ ...why, decision: 'deny', layer: 'built-in', floor: true }],
    };
    const entry = draftEntry({ ...event, ...verdict });
    await this.records.append(entry);
    return entry;
  }

  private async surroundings({ session, cwd, action, subagent }: Call): Promise<{ world: World; project?: string }> {
    if (cwd === '') return { world: assumedWorld({ cwd: assumedFolder(action), home: this.machine.home }) };
    const { projectRoot: project, startFolder } = await this.sessions.enter(session, cwd);
    const root = (subagent && copyAround(cwd, this.machine.home)) ?? project;
    const hasNoDisk = this.machine.remote || isOnDrive(startFolder);
    return { world: hasNoDisk ? remoteWorld(startFolder) : realWorld(this.machine, root), project };
  }
}
