import type { Call } from '../../call/call.ts';
import { commandLine, gatherEvidence } from '../../decision/evidence.ts';
import type { Situation } from '../../decision/policy.ts';
import type { EffectOf } from '../../effects/effect.ts';
import { hasUnknown } from '../../effects/value.ts';
import { classOfRun, gitArguments, READ_ONLY } from '../../risk/act-classes.ts';
import { anyCaseGlob } from '../patterns/glob.ts';
import { valuesAt } from '../patterns/input-pattern.ts';

export type Test = (situation: Situation) => boolean;

/** `parent:child`, or a host's subagent such as `claude-code/Explore`, outermost first. */
export const lineageOf = (agent: string): string[] => agent.split(/[:/]/);

export const isOrDescendsFrom = (agent: string, ancestor: string): boolean =>
  agent.startsWith(ancestor) && /^(?:$|[:/])/.test(agent.slice(ancestor.length));

/** What the caller declared, under the names that it has on the wire. */
export function declaredContext({ agent, intent = {} }: Call) {
  return {
    agent_id: agent,
    action_type: intent.type,
    declared_goal: intent.goal,
    reversible: intent.reversible,
    systems_touched: intent.systems,
    target: intent.target,
    write_paths: intent.writePaths,
    content: intent.content,
    source_of_truth: intent.sourceOfTruth,
    intel: intent.intel,
    tool: intent.tool,
    metadata: intent.metadata,
  };
}

export const declared = ({ call }: Situation, path: string): unknown => valuesAt(declaredContext(call), path)[0];

/** The first of `types` that the call declares or does, so that no choice of label slips past a rule. */
export function listedType(types: readonly string[], situation: Situation): string | undefined {
  if (types.length === 0) return undefined;
  const { type, actTypes } = situation.risk();
  const own = [situation.call.intent?.type, type, ...actTypes, declared(situation, 'metadata.capability')];
  return types.find((listed) => own.includes(listed));
}

export function unlistedType(types: readonly string[], { call, risk }: Situation): string | undefined {
  return [call.intent?.type, risk().type].find((type) => type !== undefined && !types.includes(type));
}

type Run = EffectOf<'run'>;
const CHANGES = new Set(['write', 'delete', 'permissions', 'send', 'sql', 'execute', 'unanalysed']);

/** Whether the call runs a `wanted` command and beside it only reads. An exception must not carry other work along. */
export function onlyRuns(wanted: (run: Run) => boolean, { effects }: Situation): boolean {
  const own = gatherEvidence(effects).filter(({ effect }) => effect.script === undefined);
  return (
    own.some(({ effect }) => effect.kind === 'run' && wanted(effect)) &&
    own.every(({ effect, run }) => {
      if (effect.kind === 'run') return wanted(effect) || classOfRun(effect) === READ_ONLY;
      if (!CHANGES.has(effect.kind) || (effect.kind === 'write' && effect.target.zone === 'void')) return true;
      return !!run && wanted(run) && classOfRun(run) !== READ_ONLY;
    })
  );
}

/** A shape is the first words of a command (`git log`), or the name of a tool (`edit`). */
export function hasShape(shapes: readonly string[]): Test {
  const starts = shapes.map((shape) => `${shape.toLowerCase()} `);
  const fits = (text: string) => starts.some((start) => `${text.toLowerCase()} `.startsWith(start));
  const fitsRun = (run: Run) => fits(commandLine(run)) || fits(['git', ...gitArguments(run)].join(' '));
  return (situation) => {
    const { action, tool, intent } = situation.call;
    if (action.kind === 'shell') return onlyRuns(fitsRun, situation);
    return fits(tool) || (situation.risk().source === 'declared' && fits(intent?.goal?.replace(/^Bash: /, '') ?? ''));
  };
}

/** `unnamed` is the answer for a push whose branch the command does not spell out. */
export function gitPush({ force, branches = [] }: { force?: boolean; branches?: string[] }, unnamed: boolean) {
  const globs = branches.map(anyCaseGlob);
  return (run: Run): boolean => {
    const [command, ...args] = gitArguments(run);
    if (command !== 'push') return false;
    if (force && !args.some((arg) => /^(?:\+|-[a-z]*f|--force(?:$|-with-lease)|--mirror$)/.test(arg))) return false;
    if (globs.length === 0) return true;
    const [, ...refspecs] = args.filter((arg) => !arg.startsWith('-'));
    const names = refspecs.map((refspec) => refspec.replace(/^\+?(?:[^:]*:)?(?:refs\/heads\/)?/, ''));
    if (names.length === 0 || names.some((name) => name === 'HEAD' || hasUnknown(name))) return unnamed;
    return names.some((name) => globs.some((matches) => matches(name)));
  };
}
