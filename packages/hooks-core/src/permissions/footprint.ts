// What a call does, in the terms by which a later call is known for the same or a like one.
import type { Call } from '../call/call.ts';
import { gatherEvidence } from '../decision/evidence.ts';
import type { Effect, EffectOf } from '../effects/effect.ts';
import { display, isLiteral } from '../effects/value.ts';
import { readCommandLine } from '../programs/run-program.ts';
import { redact } from '../redaction/redact.ts';
import { parseShell } from '../shell/parser/parse.ts';
import type { Node, SimpleCommand } from '../shell/syntax.ts';
import { hostOf, type Need, needOf } from './capability.ts';

export interface Deeds {
  call: Call;
  effects: readonly Effect[];
}

const distinct = (texts: readonly string[]) => [...new Set(texts)].sort();

/** What the call changes, or what it reads if it changes nothing. */
function mainNeeds({ call, effects }: Deeds): { need: Need; effect: { kind: string } }[] {
  const needs = gatherEvidence(effects).flatMap((evidence) => {
    const need = needOf(evidence, call);
    return need ? [{ need, effect: evidence.effect }] : [];
  });
  const changes = needs.filter(({ need }) => !need.reads);
  return changes.length > 0 ? changes : needs;
}

export const capabilitiesOf = (deeds: Deeds): string[] => distinct(mainNeeds(deeds).map(({ need }) => need.capability));

function traitOf(effect: Effect): string {
  if (effect.kind === 'run') return effect.program + (effect.altered ? ' altered' : '');
  if (effect.kind === 'send') return `${hostOf(display(effect.url))} ${effect.origins.join()}`;
  if (effect.kind === 'sql') return effect.access;
  if (effect.kind === 'operation') return effect.operation;
  if (effect.kind === 'expose') return effect.origins.filter((origin) => origin !== 'output').join();
  if (!('target' in effect) || typeof effect.target !== 'object') return '';
  const { zone, role } = effect.target;
  const isDeep = effect.kind !== 'read' && 'recursive' in effect && effect.recursive;
  return [zone, role, isDeep && 'recursive'].filter(Boolean).join(' ');
}

/** The kinds of effect that a call has: which programs, which sort of path, which host is sent to. */
export const effectKindsOf = ({ effects }: Deeds): string[] =>
  distinct(effects.map((effect) => `${effect.site.place} ${effect.kind} ${traitOf(effect)}`.trim()));

function outlineOf({ program, args }: EffectOf<'run'>): string {
  const { subcommands, parsed } = readCommandLine(program, args);
  const options = distinct(parsed.given.map(({ name }) => name));
  return display([program, ...subcommands, ...options, ...parsed.operands.slice(0, 1)].join(' '));
}

/** What stays the same when a call is spelled in another way, or goes on with other operands. */
export function shapeOf(deeds: Deeds): string {
  const parts = mainNeeds(deeds).map(({ need: { capability, subject }, effect }) => {
    if (effect.kind === 'run') return outlineOf(effect as EffectOf<'run'>);
    return `${capability} ${capability.startsWith('net-') ? hostOf(subject) : subject}`;
  });
  return distinct(parts).join(', ');
}

function onlyCommand(node: Node): SimpleCommand | undefined {
  if (node.type === 'simple') return node;
  const [first, second] = node.type === 'sequence' || node.type === 'pipeline' ? node.nodes : [];
  return first && !second ? onlyCommand(first) : undefined;
}

/** The call's one command, unless it is a list, a pipeline or a loop, or holds a substitution. */
export function simpleCommandOf({ action }: Call): SimpleCommand | undefined {
  if (action.kind !== 'shell' || action.shell) return undefined;
  try {
    let isFaulty = false;
    const command = onlyCommand(
      parseShell(action.command, false, ({ kind }) => {
        isFaulty ||= kind !== 'dynamic';
      }),
    );
    if (!command || isFaulty) return undefined;
    const { words, assignments, redirects } = command;
    const parts = [...words, ...assignments.flatMap((one) => one.words), ...redirects.map((one) => one.target)].flat();
    const isPlain = parts.every((part) => part.type === 'text' || (part.type === 'parameter' && !part.operands));
    return isPlain ? command : undefined;
  } catch {
    // It is past a limit of the parser, which analysis has reported.
    return undefined;
  }
}

/** The words of a command that is nothing but words: no variable, no assignment and no redirect to a file. */
export function plainWordsOf(call: Call): string[] | undefined {
  const command = simpleCommandOf(call);
  if (!command || command.assignments.length + command.declarations.length > 0) return undefined;
  if (command.redirects.some(({ operator }) => operator !== '>&')) return undefined;
  if (command.words.flat().some((part) => part.type !== 'text')) return undefined;
  return command.words.map((word) => word.map((part) => (part.type === 'text' ? part.text : '')).join(''));
}

/** Programs that run whatever their arguments say. */
const WRAPPER = new RegExp(
  `^(?:${`(?:ba|z|da|k|fi|c|tc|a)?sh pwsh powershell cmd eval exec source \\. command builtin env xargs sudo doas su ssh
    nohup nice time timeout watch setsid stdbuf parallel busybox find [gmn]?awk sed osascript checkrein
    strace ltrace valgrind perf gdb lldb script unshare nsenter chroot taskset ionice xvfb-run caffeinate hyperfine`.replace(
    /\s+/g,
    '|',
  )})$`,
);
/** Programs that do so unless a script, a package or a module is named. */
const LAUNCHER = /^(?:python[\d.]*|node|deno|bun|tsx|ruby|perl|php|lua|Rscript|npx|bunx|pnpx|uvx|pipx)$/;
const LAUNCHING_VERB = /^(?:run|exec|dlx|x|eval)$/;
const NAME = /^[\w@./][\w@./:+-]*$/;

/** The words that a pattern would keep: the program, its subcommands and what it launches, or its first options. */
export function patternOf({ call, effects }: Deeds): string[] | undefined {
  const [path = '', ...args] = plainWordsOf(call) ?? [];
  const program = path.slice(path.lastIndexOf('/') + 1);
  if (!NAME.test(path) || WRAPPER.test(program.toLowerCase())) return undefined;
  const { subcommands, prepared } = readCommandLine(program, args);
  if (subcommands.some((name, at) => args[at] !== name)) return undefined;
  const kept = [...subcommands];
  const next = () => args[kept.length] ?? '';
  if (program.startsWith('python') && next() === '-m') kept.push('-m');
  const takesVerb = kept.length === 0 && (!!prepared.subcommands || /^[a-z][a-z:-]*$/.test(next()));
  if (takesVerb || LAUNCHER.test(program)) {
    if (!NAME.test(next())) return undefined;
    kept.push(next());
  }
  if (LAUNCHING_VERB.test(kept.at(-1) ?? '')) {
    if (!NAME.test(next()) || WRAPPER.test(next()) || LAUNCHER.test(next())) return undefined;
    kept.push(next());
  }
  if (kept.length === 0) while (/^--?[a-zA-Z][\w-]*$/.test(next())) kept.push(next());
  const words = [path, ...kept];
  // The star must not stand for a program that the command goes on to run.
  const isNamed = (name: string) => name === program || kept.some((word) => word.includes(name));
  if (effects.some((effect) => effect.kind === 'run' && !effect.script && !isNamed(effect.program))) return undefined;
  return words.every(isLiteral) && redact(words.join(' ')) === words.join(' ') ? words : undefined;
}
