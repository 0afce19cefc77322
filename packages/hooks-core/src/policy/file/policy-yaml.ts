import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type ParsedNode,
  parseDocument,
  visit,
} from 'yaml';
import type { KeyPath } from './fault.ts';
import { keysAt } from './known-keys.ts';

export interface PolicyProblem {
  line: number;
  /** What is wrong, and how to fix it. */
  message: string;
}

interface PolicyYaml {
  /** With its keys respelt, and its repeated sections joined. */
  document: Document;
  value: unknown;
  problems: PolicyProblem[];
  /** The line of `path`, or of as much of it as exists. */
  lineOf(path: KeyPath): number;
}

/** These sections may repeat, so that a snippet from `checkrein why` works at the end of any file. */
const REPEATABLE: readonly unknown[] = ['rules', 'exceptions'];
const QUOTE_IT = "Put quotes around a pattern that starts with a symbol such as * or holds ': '.";
const FIXES: Record<string, string> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  DUPLICATE_KEY: 'Join the two entries into one.',
  MULTIPLE_DOCS: 'Remove the "---" line.',
  BAD_INDENT: 'Line this entry up with its neighbours, and close each bracket.',
  MISSING_CHAR: 'Add it.',
  BAD_DQ_ESCAPE: 'Use single quotes around text with a backslash.',
};

/** The library takes neither a lone CR for a line end, nor the no-break spaces of a web page for indentation. */
const asTyped = (text: string) => text.replace(/\r(?!\n)/g, '\n').replace(/(?<=^|[\s:-])\u00A0/gm, ' ');

const keyOf = (key: unknown) => (isScalar(key) ? String(key.value) : '');

/** Respells keys that differ from ours only in case, hyphens or underscores. */
function respellKeys(node: unknown, path: KeyPath): void {
  const fold = (key: string) => key.toLowerCase().replace(/[-_]/g, '');
  if (isSeq(node)) for (const item of node.items) respellKeys(item, path);
  if (!isMap(node)) return;
  for (const { key, value } of node.items) {
    const typed = keyOf(key);
    const name =
      path.at(-1) === 'rules' ? typed.toLowerCase() : keysAt(path).find((ours) => fold(ours) === fold(typed));
    if (name === undefined || !isScalar(key)) continue;
    key.value = name;
    respellKeys(value, [...path, name]);
  }
}

/** Joins repeated sections, and drops those whose entries are all commented out. */
function tidySections(root: ParsedNode | null): void {
  if (!isMap(root)) return;
  const filled = root.items.filter(({ value }) => value && !(isScalar(value) && value.value === null));
  root.items = filled.filter(({ key, value }) => {
    const first = filled.find((section) => keyOf(section.key) === keyOf(key))?.value;
    if (first === value) return true;
    if (isMap(first) && isMap(value)) first.items.push(...value.items);
    else if (isSeq(first) && isSeq(value)) first.items.push(...value.items);
    else return true;
    return false;
  });
}

function offsetOf(node: unknown, [step, ...rest]: KeyPath): number | undefined {
  if (step === undefined || !isCollection(node)) return undefined;
  const pair = isMap(node) ? node.items.findLast(({ key }) => keyOf(key) === step) : undefined;
  const child = isSeq(node) && typeof step === 'number' ? node.items[step] : pair?.value;
  const start = pair?.key ?? child;
  return offsetOf(child, rest) ?? (isNode(start) ? start.range?.[0] : undefined);
}

export function readPolicyYaml(text: string): PolicyYaml {
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0) => Math.max(1, lineCounter.linePos(offset).line);
  const isSameKey = (a: unknown, b: unknown) =>
    keyOf(a).toLowerCase() === keyOf(b).toLowerCase() && !REPEATABLE.includes(keyOf(a).toLowerCase());
  const document = parseDocument(asTyped(text), {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: isSameKey,
    logLevel: 'error',
  });
  const problems = [...document.errors, ...document.warnings].map(({ code, message, pos }) => ({
    line: lineAt(pos[0]),
    message: `${message.replace(/; please use.*/, '')}. ${FIXES[code] ?? `Check the indentation. ${QUOTE_IT}`}`,
  }));
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      problems.push({
        line: lineAt(alias.range?.[0]),
        message: `YAML reads *${alias.source} as a reference. ${QUOTE_IT}`,
      });
    },
  });
  const lineOf = (path: KeyPath) => lineAt(offsetOf(document.contents, path));
  // One slip in YAML's syntax causes many errors, and only the first is of use.
  if (problems.length > 0)
    return { document, value: undefined, problems: problems.sort((a, b) => a.line - b.line).slice(0, 1), lineOf };
  respellKeys(document.contents, []);
  tidySections(document.contents);
  return { document, value: document.toJS() ?? {}, problems, lineOf };
}
