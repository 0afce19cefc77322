import { Unknown, type Value } from '../../effects/value.ts';
import { field, isText, parseManifest } from './manifest.ts';

interface Task {
  /** Other tasks that run with this one. */
  needs: string[];
  /** Shell code, each piece run in a shell of its own. */
  steps: Value[];
}

export type Tasks = Map<string, Task>;

const TEMPLATE = /\{\{[^{}]*\}\}/g;
const RECIPE = /^@?([\w-]+)(?:\s[^:]*)?:(?!=)([^#]*)/;

const indentOf = (line: string) => line.search(/\S/);
const unquoted = (text: string) => /^(["'])(.*)\1$/.exec(text)?.[2] ?? text;
const namesIn = (list: string) => list.match(/[\w:-]+/g) ?? [];

/** The recipes of a justfile. What a template would insert is unknown. */
export function readJustfile(text: Value): Tasks {
  const tasks: Tasks = new Map();
  let steps: Value[] = [];
  for (const line of text.replace(TEMPLATE, Unknown.output).split('\n')) {
    if (indentOf(line) > 0) steps.push(line.trim());
    else if (line.trim() !== '') {
      const [, name, needs = ''] = RECIPE.exec(line) ?? [];
      steps = [];
      if (name) tasks.set(name, { needs: namesIn(needs), steps });
    }
  }
  for (const task of tasks.values()) {
    const code = task.steps.join('\n');
    // A recipe with a `#!` line is one script, which may be in any language.
    if (!code.startsWith('#!'))
      task.steps = code
        .replaceAll('\\\n', ' ')
        .split('\n')
        .map((line) => line.replace(/^[@-]+/, ''));
    else task.steps = /^#!.*\b(?:ba|z)?sh\b/.test(code) ? [code] : [];
  }
  const [first] = tasks.keys();
  if (first && !tasks.has('default')) tasks.set('default', { needs: [first], steps: [] });
  return tasks;
}

interface Entry {
  head: string;
  body: string[];
}

/** The least indented lines of a YAML block, each with the lines that belong to it. */
function entriesOf(lines: readonly string[]): Entry[] {
  const entries: Entry[] = [];
  const [first = ''] = lines;
  const isItem = (line: string) => line.trimStart().startsWith('- ');
  for (const line of lines) {
    // A list may stand at the same depth as its key.
    if (indentOf(line) > indentOf(first) || (isItem(line) && !isItem(first))) entries.at(-1)?.body.push(line);
    else entries.push({ head: line.trim(), body: [] });
  }
  return entries;
}

function addStep(task: Task, { head, body }: Entry): void {
  const [, key, text = ''] = /^(?:- +)?(?:(cmd|defer|task): +)?(.*)$/s.exec(head) ?? [];
  if (key === 'task') task.needs.push(unquoted(text));
  else if (/^[|>][+-]?$/.test(text))
    task.steps.push(body.map((line) => line.trim()).join(text[0] === '|' ? '\n' : ' '));
  else task.steps.push(unquoted(text));
}

/** The tasks of a Taskfile in YAML's usual block style. A YAML library would slow every start of the engine. */
export function readTaskfile(text: Value): Tasks {
  const lines = text
    .replace(TEMPLATE, Unknown.output)
    .split('\n')
    .filter((line) => !/^\s*(?:#|$)/.test(line));
  const tasks: Tasks = new Map();
  for (const { head, body } of entriesOf(entriesOf(lines).find((entry) => entry.head === 'tasks:')?.body ?? [])) {
    const [, name = '', inline] = /^(\S+):(?: +(.*))?$/.exec(head) ?? [];
    const task: Task = { needs: [], steps: [] };
    tasks.set(unquoted(name), task);
    if (inline) addStep(task, { head: inline, body });
    for (const entry of inline ? [] : entriesOf(body)) {
      if (/^(?:- |cmd:)/.test(entry.head)) addStep(task, entry);
      else if (entry.head === 'cmds:') for (const item of entriesOf(entry.body)) addStep(task, item);
      else if (entry.head.startsWith('deps:'))
        task.needs.push(...namesIn([entry.head.slice(5), ...entry.body].join(' ')));
    }
  }
  return tasks;
}

const textsIn = (value: unknown) => [value].flat().filter(isText);

function jsonTasks(text: Value, key: string, read: (definition: unknown) => Task): Tasks {
  const definitions = field(parseManifest(text.replace(/^[ \t]*\/\/.*$/gm, '')), key) ?? {};
  return new Map(Object.entries(definitions).map(([name, definition]) => [name, read(definition)]));
}

export const readDenoTasks = (text: Value): Tasks =>
  jsonTasks(text, 'tasks', (task) => ({
    needs: textsIn(field(task, 'dependencies')),
    steps: textsIn(field(task, 'command') ?? task),
  }));

/** `@php` and `@composer` name programs, and any other `@name` another script. */
export const readComposerScripts = (text: Value): Tasks =>
  jsonTasks(text, 'scripts', (script) => ({
    needs: [],
    steps: textsIn(script).map((step) => step.replace(/^@(php|composer)\b/, '$1').replace(/^@/, 'composer run ')),
  }));
