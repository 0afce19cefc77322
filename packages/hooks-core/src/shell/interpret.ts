import type { Capture, Context, Status } from '../call/context.ts';
import { knownPart, originsOf, startsUnknown, Unknown, type Value, Wildcard } from '../effects/value.ts';
import { compare, matchStatus, negate } from './conditions.ts';
import { expandText, expandWords, forEachVariant } from './expand.ts';
import { isInherited, lookUp } from './parameters.ts';
import { parseShell } from './parser/parse.ts';
import { withRedirects } from './redirects.ts';
import { POSITIONAL, type Snapshot } from './scope.ts';
import { runSimpleCommand } from './simple-command.ts';
import type { Node } from './syntax.ts';

type NodeOf<Type extends Node['type']> = Extract<Node, { type: Type }>;

/** Runs shell code in the current shell. `located` says that it is the call's own text. */
export function runCode(code: Value, context: Context, located = false): Status {
  const { analysis, scope } = context;
  if (startsUnknown(code.trimStart()) && knownPart(code).trim() === '') {
    analysis.emit({ kind: 'execute', language: 'shell', origins: originsOf(code) }, scope.site, context.span);
    return 'open';
  }
  if (!located) analysis.spend(code.length >> 4);
  const script = parseShell(code, located, (deed, span) => analysis.emit(deed, scope.site, span ?? context.span));
  return runNode(script, context);
}

export function runNode(node: Node, context: Context): Status {
  context.analysis.enter();
  const status = dispatch(node, context);
  context.analysis.leave();
  return status === 'likely' ? status : trusted(status, context);
}

/**
 * A stored script often has modes that this run never reaches, so its branches are pruned. The call's own text is
 * judged in full: it was written to run, and a wrong guess about a condition must not hide any of it.
 */
const trusted = (status: Status, { analysis }: Context): Status => (analysis.isFollowing ? status : 'open');

const hasLeft = ({ scope, analysis }: Context) => scope.leaving !== undefined && analysis.isFollowing;

function dispatch(node: Node, context: Context): Status {
  const { scope } = context;
  switch (node.type) {
    case 'simple':
      return runSimpleCommand(node, context);
    case 'sequence': {
      let status: Status = 'yes';
      for (const step of node.nodes) if (!hasLeft(context)) status = runNode(step, context);
      return status;
    }
    case 'logical':
      return runLogical(node, context);
    case 'pipeline':
      return runPipeline(node, context);
    case 'not':
      return negate(runNode(node.body, context));
    case 'subshell':
      runNode(node.body, { ...context, scope: scope.subshell() });
      return 'likely';
    case 'redirected': {
      const located = { ...context, span: node.span ?? context.span };
      let status: Status = 'open';
      forEachVariant(
        () => node.redirects.map(({ target }) => target),
        located,
        () => {
          status = withRedirects(node.redirects, located, (inner) => runNode(node.body, inner));
        },
      );
      return scope.branched ? 'open' : status;
    }
    case 'if':
      return runIf(node, context);
    case 'for':
      return runFor(node, context);
    case 'while':
      return runWhile(node, context);
    case 'case':
      return runCase(node, context);
    case 'function':
      context.analysis.spend(scope.functions.size >> 4);
      scope.functions = new Map(scope.functions).set(node.name, node.body);
      return 'yes';
    case 'test': {
      const outcomes = new Set<Status>();
      forEachVariant(
        () => node.operands,
        context,
        () => {
          outcomes.add(
            compare(
              node.operator,
              node.operands.map((operand) => expandText(operand, context)),
            ),
          );
        },
      );
      const [only = 'open'] = outcomes;
      // Arithmetic may change any counter that it names.
      if (node.operator === '') forgetCounters(context);
      return outcomes.size === 1 ? only : 'open';
    }
  }
}

function forgetCounters({ scope, analysis }: Context): void {
  analysis.spend(scope.size >> 2);
  for (const [name, { values, array }] of scope.snapshot()) {
    if (!array && values.some((value) => /^\d+$/.test(value))) scope.set(name, [Unknown.name]);
  }
}

function runPipeline({ nodes }: NodeOf<'pipeline'>, context: Context): Status {
  let { stdin, stdinFile } = context;
  for (const stage of nodes) {
    const own = { ...context, stdin, stdinFile, scope: context.scope.subshell() };
    if (stage === nodes.at(-1)) runNode(stage, own);
    else {
      const stdout: Capture = { text: '' };
      runNode(stage, { ...own, stdout });
      stdin = stdout.text;
      stdinFile = stdout.file;
    }
  }
  return 'open';
}

function runLogical({ nodes, operators }: NodeOf<'logical'>, context: Context): Status {
  const { scope } = context;
  const skipped: Snapshot[] = [];
  let status = runNode(nodes[0] as Node, context);
  for (let at = 1; at < nodes.length && !hasLeft(context); at++) {
    const [needed, opposite] = operators[at - 1] === '&&' ? (['yes', 'no'] as const) : (['no', 'yes'] as const);
    if (status === opposite) continue;
    // `&&` checks whether `cd` worked. `||` does so only if it then leaves.
    if (needed === 'yes') scope.strandedIn = undefined;
    const before = scope.snapshot();
    const next = runNode(nodes[at] as Node, context);
    if (status === needed) status = next;
    else if (scope.leaving) {
      scope.leaving = undefined;
      scope.strandedIn = undefined;
      scope.restore(before);
      status = 'open';
    } else {
      const assumed: boolean = status === 'likely' && needed === 'yes';
      if (!assumed) skipped.push(before);
      status = assumed && (next === 'likely' || next === 'yes') ? 'likely' : 'open';
    }
  }
  // In `a && x=1 || x=2` every path sets the variable, although each step alone may be skipped.
  if (!operators.includes('||')) allowForUnset(skipped, context);
  joinPaths(skipped, context);
  return status;
}

function joinPaths(others: readonly Snapshot[], { scope, analysis }: Context): void {
  for (const other of others) {
    analysis.spend(other.size >> 3);
    scope.merge(other);
  }
}

/** A variable that only some paths set is empty on the others. A stored script's paths are too unsure for that. */
function allowForUnset(paths: readonly Snapshot[], context: Context): void {
  const { scope, analysis } = context;
  if (analysis.isFollowing) return;
  for (const path of paths) {
    if (path.size === scope.size) continue;
    analysis.spend(scope.size >> 4);
    for (const [name, { values, array }] of scope.snapshot()) {
      if (!array && !path.has(name) && !isInherited(name, context)) scope.set(name, [...values, '']);
    }
  }
}

/** Runs each of several paths from the same state, and goes on with whatever any of them may leave behind. */
function runPaths(paths: readonly (() => unknown)[], context: Context): Status {
  const { scope } = context;
  const before = scope.snapshot();
  const outcomes: Snapshot[] = [];
  const goingOn: Snapshot[] = [];
  const exits = new Set<typeof scope.leaving>();
  for (const path of paths) {
    scope.restore(before);
    path();
    exits.add(scope.leaving);
    if (!scope.leaving) goingOn.push(scope.snapshot());
    // After `break`, `continue` or `return`, the variables live on.
    if (scope.leaving !== 'shell') outcomes.push(scope.snapshot());
    scope.leaving = undefined;
  }
  scope.restore(outcomes.at(-1) ?? before);
  joinPaths(outcomes.slice(0, -1), context);
  allowForUnset(goingOn, context);
  if (exits.size === 1) [scope.leaving] = exits;
  return 'open';
}

function runIf({ branches, otherwise }: NodeOf<'if'>, context: Context): Status {
  const paths: (() => unknown)[] = [];
  for (const { condition, body } of branches) {
    const status = runNode(condition, context);
    context.scope.strandedIn = undefined;
    context.scope.leaving = undefined;
    if (status !== 'no') paths.push(() => runNode(body, context));
    if (status === 'yes') return runPaths(paths, context);
  }
  return runPaths([...paths, () => otherwise && runNode(otherwise, context)], context);
}

function runCase({ subject, arms }: NodeOf<'case'>, context: Context): Status {
  const subjects: Value[] = [];
  forEachVariant(
    () => [subject],
    context,
    () => subjects.push(expandText(subject, context)),
  );
  const paths: (() => unknown)[] = [];
  let reachedFromAbove = false;
  for (const { patterns, body, fallsThrough } of arms) {
    const texts = patterns.map((pattern) => expandText(pattern, context));
    context.analysis.spend(texts.length * subjects.length);
    const matches = subjects.map((text) => texts.map((pattern) => trusted(matchStatus(pattern, text), context)));
    if (!reachedFromAbove && matches.flat().every((status) => status === 'no')) continue;
    paths.push(() => runNode(body, context));
    reachedFromAbove = fallsThrough;
    const takesAll = texts.includes(Wildcard.star) || matches.every((statuses) => statuses.includes('yes'));
    if (!fallsThrough && takesAll) return runPaths(paths, context);
  }
  return runPaths([...paths, () => undefined], context);
}

function runIteration(body: Node, context: Context): void {
  runNode(body, context);
  // A loop over a glob or unknown input may not run at all, so even its `exit` cannot hide what follows.
  context.scope.leaving = undefined;
}

function runFor({ name, items, body }: NodeOf<'for'>, context: Context): Status {
  const values: Value[] = items ? [] : [...(lookUp(POSITIONAL, context) ?? [Unknown.variable])];
  if (items)
    forEachVariant(
      () => items,
      context,
      () => values.push(...expandWords(items, context)),
    );
  for (const value of values) {
    context.scope.set(name, [value]);
    runIteration(body, context);
  }
  return 'open';
}

/** The body runs again while it changes variables: twice, or once for each argument that it may `shift`. */
function runWhile({ condition, body }: NodeOf<'while'>, context: Context): Status {
  const { scope } = context;
  const rounds = Math.min(Math.max(scope.get(POSITIONAL)?.values.length ?? 0, 2), 8);
  const earlier: Snapshot[] = [];
  for (let round = 0; round < rounds; round++) {
    runNode(condition, context);
    scope.leaving = undefined;
    const before = scope.snapshot();
    earlier.push(before);
    runIteration(body, context);
    const changed = [...before].some(([name, binding]) => scope.get(name)?.values.join() !== binding.values.join());
    if (!changed) break;
  }
  joinPaths(earlier, context);
  return 'open';
}
