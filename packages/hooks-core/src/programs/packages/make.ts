import { Unknown, type Value } from '../../effects/value.ts';
import type { Catalog, Invocation } from '../program.ts';
import { assignments, inFolder } from '../verbs.ts';

interface Target {
  prerequisites: Value;
  recipe: Value[];
}

interface Makefile {
  variables: Map<string, Value>;
  targets: Map<string, Target>;
}

const ASSIGNMENT = /^(?:export +|override +)?([\w.-]+) *(\?=|\+=|!=|:{0,3}=) *(.*)/;
const RULE = /^([^\s:#=][^:#=]*)::?([^=#;]*)(?:;(.*)|#.*)?$/;
const MAX_EXPANSION_DEPTH = 8;

/** Reads the plain part of a makefile. What a conditional sets is unknown, and what it would run is left out. */
function parseMakefile(text: Value): Makefile {
  const variables = new Map<string, Value>([
    ['MAKE', 'make'],
    ['RM', 'rm -f'],
  ]);
  const targets = new Map<string, Target>();
  let recipe: Value[] = [];
  let nesting = 0;
  for (const line of text
    .trimStart()
    .replace(/\\\r?\n\s*/g, ' ')
    .split(/\r?\n/)) {
    if (line.startsWith('\t')) {
      if (nesting === 0) recipe.push(line);
      continue;
    }
    if (/^ *(?:ifn?eq|ifn?def|define)\b/.test(line)) nesting++;
    else if (/^ *(?:endif|endef)\b/.test(line)) nesting--;
    const [, name, operator, value = ''] = ASSIGNMENT.exec(line.trimStart()) ?? [];
    if (name !== undefined) {
      const known = nesting > 0 || operator === '!=' ? Unknown.output : value.replace(/#.*/, '').trim();
      if (operator === '+=') variables.set(name, `${variables.get(name) ?? ''} ${known}`);
      else if (operator !== '?=' || !variables.has(name)) variables.set(name, known);
      continue;
    }
    const [, names, prerequisites = '', inline] = RULE.exec(line) ?? [];
    if (names === undefined) continue;
    recipe = inline ? [inline] : [];
    if (nesting === 0) for (const target of names.trim().split(/\s+/)) targets.set(target, { prerequisites, recipe });
  }
  return { variables, targets };
}

function expand(run: Invocation, text: Value, variables: ReadonlyMap<string, Value>, depth = 0): Value {
  return text.replace(/\$(?:\(((?:[^()]|\([^()]*\))*)\)|\{([^{}]*)\}|(.))/g, (_, round, curly, letter) => {
    run.spend(1);
    if (letter === '$') return '$';
    const value = variables.get(round ?? curly ?? letter);
    return value === undefined || depth > MAX_EXPANSION_DEPTH
      ? Unknown.output
      : expand(run, value, variables, depth + 1);
  });
}

function make(invocation: Invocation): void {
  const run = inFolder(invocation, '--directory');
  const named = run.value('--file');
  const file = (named ? [named] : ['GNUmakefile', 'Makefile', 'makefile']).find((name) => run.peek(name) !== undefined);
  run.print(Unknown.output);
  if (file === undefined) return;
  const { variables, targets } = parseMakefile(run.peek(file) ?? '');
  for (const [name, value] of Object.entries(assignments(run.operands))) variables.set(name, value);
  variables.set('CURDIR', run.cwd);

  const goals = run.operands.filter((word) => !/=|^\d+$/.test(word));
  const first = variables.get('.DEFAULT_GOAL') ?? [...targets.keys()].find((name) => !/^\.|%/.test(name));
  // A set visits what is added to it while it is being walked, and each name only once.
  const wanted = new Set(goals.length > 0 || first === undefined ? goals : [first]);
  for (const name of wanted) {
    const target = targets.get(name);
    if (!target) continue;
    variables.set('@', name);
    for (const prerequisite of expand(run, target.prerequisites, variables).split(/\s+/)) wanted.add(prerequisite);
    run.follow(`${run.locate(file).path}#${name}`, () => {
      for (const line of target.recipe)
        run.shell(expand(run, line, variables).replace(/^[\s@+-]+/, ''), { cwd: run.cwd });
    });
  }
}

export const MAKE_PROGRAMS: Catalog = {
  'make|gmake': {
    options: '-C,--directory= -f,--file,--makefile= -I= -o= -W= -j,--jobs=? -l=?',
    dryRun: '-n --dry-run --just-print --recon -q --question -t --touch -v --version',
    model: make,
  },
};
