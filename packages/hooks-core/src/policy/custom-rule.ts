import { commandOf, type Evidence } from '../decision/evidence.ts';
import type { ActiveRule, Situation } from '../decision/policy.ts';
import { display } from '../effects/value.ts';
import type { CustomRule } from './file/rule-schemas.ts';
import { commandPattern } from './patterns/command-pattern.ts';
import { anyCaseGlob, exactGlob } from './patterns/glob.ts';
import { withHome } from './patterns/home.ts';
import { inputPattern } from './patterns/input-pattern.ts';
import { pathPattern } from './patterns/path-pattern.ts';
import { sqlPattern } from './patterns/sql-pattern.ts';
import { urlPattern } from './patterns/url-pattern.ts';

type Match = CustomRule['match'];
type Condition = (evidence: Evidence, situation: Situation) => boolean;

/** Policy files take one value wherever they take a list. */
export const listOf = <Item extends string>(value: Item | readonly Item[] | undefined): readonly Item[] =>
  typeof value === 'string' ? [value] : (value ?? []);

function anyOf<Subject>(patterns: Match['program'], compile: (pattern: string) => (subject: Subject) => boolean) {
  const matchers = listOf(patterns).map(compile);
  return (subject: Subject) => matchers.some((matches) => matches(subject));
}

/** The conditions on the tool, and on the program that has the effect. */
function conditionsOf({ tool, program, command, args, input }: Match): Condition[] {
  const isTool = anyOf(tool, anyCaseGlob);
  const isProgram = anyOf(program, anyCaseGlob);
  const commands = listOf(command).map(commandPattern);
  const wanted = listOf(args).map((pattern) => withHome(pattern, exactGlob));
  const fitsInput = inputPattern(input ?? {});
  const conditions: [given: unknown, Condition][] = [
    [tool, (_, { call }) => isTool(call.tool)],
    [input, (_, { call }) => fitsInput(call.input ?? ('input' in call.action ? call.action.input : call.action))],
    [program, ({ run }) => !!run && isProgram(run.program)],
    [command, ({ run }, { world }) => !!run && commands.some((matches) => matches(run, world.home))],
    [
      args,
      ({ run }, { world }) =>
        !!run && wanted.every((matches) => run.args.some((arg) => matches(display(arg), world.home))),
    ],
  ];
  return conditions.filter(([given]) => given !== undefined).map(([, condition]) => condition);
}

function onPaths({ paths, access = ['write', 'delete'] }: Match): Pick<ActiveRule, 'on' | 'match'> {
  const patterns = listOf(paths).map(pathPattern);
  const kinds = { read: ['read'], write: ['write', 'permissions'], delete: ['delete'] } as const;
  return {
    on: listOf(access).flatMap((name) => kinds[name]),
    match({ effect }, { world }) {
      if (!('target' in effect) || typeof effect.target !== 'object') return false;
      const path = display(effect.target.path) + (effect.target.contents ? '/*' : '');
      // A recursive search of the project would otherwise meet every rule on reading.
      const reachesBelow = effect.kind !== 'read' && 'recursive' in effect && effect.recursive;
      return patterns.some((pattern) => pattern.touches(path, world, reachesBelow)) && path;
    },
  };
}

/** The effect that the rule is about. */
function focusOf(match: Match): Pick<ActiveRule, 'on' | 'match'> {
  if (match.paths) return onPaths(match);
  if (match.sql) {
    const isStatement = anyOf(match.sql, sqlPattern);
    return {
      on: ['sql'],
      match: (evidence) =>
        evidence.effect.kind === 'sql' && isStatement(display(evidence.effect.statement)) && commandOf(evidence),
    };
  }
  if (match.url) {
    const isUrl = anyOf(match.url, urlPattern);
    return {
      on: ['fetch', 'send'],
      match: ({ effect }) => 'url' in effect && isUrl(display(effect.url)) && display(effect.url),
    };
  }
  if (match.program || match.command || match.args) return { on: ['run'], match: commandOf };
  return { on: ['call'], match: (_, { call }) => call.tool };
}

export function customRule({ id, decision, reason, instead, match }: CustomRule): ActiveRule {
  const conditions = conditionsOf(match);
  const focus = focusOf(match);
  return {
    id,
    decision,
    reason,
    instead,
    on: focus.on,
    match: (evidence, situation) =>
      conditions.every((holds) => holds(evidence, situation)) && focus.match(evidence, situation),
  };
}
