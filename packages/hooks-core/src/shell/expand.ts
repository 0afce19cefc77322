import { type Context, captured } from '../call/context.ts';
import { LIMITS } from '../call/limits.ts';
import { asPattern, derivedFrom, Unknown, type Value } from '../effects/value.ts';
import { baseName, parentFolder } from '../paths/posix-path.ts';
import { DEFAULT_IFS, Fields } from './fields.ts';
import { type Expansion, expandParameter, homeOf, joinsItems, keepsItemsApart } from './parameters.ts';
import { CWD, type Snapshot } from './scope.ts';
import type { Part, Word } from './syntax.ts';

const TILDE = /^(\w+=)?~([\w.+-]*)(?=[/:]|$)/;

const ifsOf = ({ scope }: Context) => scope.get('IFS')?.values[0] ?? DEFAULT_IFS;

/** The arguments that `words` become, after splitting. */
export function expandWords(words: readonly Word[], context: Context): Value[] {
  const fields = new Fields();
  for (const word of words) {
    addWord(fields, word, context);
    fields.end();
  }
  context.analysis.spend(fields.done.length >> 1);
  return fields.done;
}

/** In the operand of `${name:-…}`, unquoted text is split too. */
function addWord(fields: Fields, word: Word, context: Context, isOperand = false): void {
  for (const part of word) {
    if (part.type === 'text') {
      const text = literal(part, word, context);
      if (isOperand && !part.quoted) fields.split(text, ifsOf(context));
      else fields.append(text);
      continue;
    }
    const expanded = expandPart(part, context);
    const splits = 'quoted' in part && !part.quoted;
    if ('operand' in expanded) {
      if (!splits) fields.append('');
      addWord(fields, expanded.operand, context, true);
      continue;
    }
    const ifs = splits ? ifsOf(context) : '';
    expanded.forEach((item, n) => {
      if (n > 0) ifs ? fields.split(ifs.charAt(0), ifs) : fields.end();
      if (splits) fields.split(item, ifs);
      else fields.append(item);
    });
    if (splitsByShell(part, expanded, ifs, isOperand)) {
      fields.end();
      fields.append(derivedFrom(expanded.join('')));
    }
  }
}

/**
 * Whether bash departs from POSIX in splitting this list. The words of POSIX are then judged, and an unknown one beside them.
 * Under an `IFS` that starts with no space it may make one word of `${name:-$@}`, and after an empty first item it may lose a word.
 */
function splitsByShell(part: Part, items: readonly Value[], ifs: string, isOperand: boolean): boolean {
  if (ifs === '' || ifs === DEFAULT_IFS || part.type !== 'parameter') return false;
  if (items.length > 1 && items[0] === '' && /\S/.test(ifs)) return true;
  const maySplit = items.length > 1 || [...ifs].some((separator) => items[0]?.includes(separator));
  return isOperand && !ifs.startsWith(' ') && keepsItemsApart(part) && maySplit;
}

/** The one value of a word that is not split: an assignment, a here-document, a pattern. */
export function expandText(word: Word, context: Context, isPattern = false): Value {
  let text = '';
  for (const part of word) {
    const expanded = part.type === 'text' ? [literal(part, word, context)] : expandPart(part, context);
    if ('operand' in expanded) {
      text += expandText(expanded.operand, context, isPattern);
      continue;
    }
    const value = expanded.join(part.type === 'parameter' && joinsItems(part) ? ifsOf(context).charAt(0) : ' ');
    if (!isPattern || part.type === 'text' || !('quoted' in part) || part.quoted) text += value;
    else text += isResplit(part, ifsOf(context)) ? derivedFrom(value) : asPattern(value);
  }
  return text;
}

/** Bash splits a list in a pattern at a changed `IFS`, and joins it again. */
const isResplit = (part: Part, ifs: string): boolean =>
  ifs !== DEFAULT_IFS && part.type === 'parameter' && (joinsItems(part) || keepsItemsApart(part));

function literal(part: Extract<Part, { type: 'text' }>, word: Word, context: Context): Value {
  const { text, quoted } = part;
  context.analysis.spend(text.length / 64);
  const tilde = !quoted && part === word[0] && text.includes('~') ? TILDE.exec(text) : null;
  if (!tilde || (tilde[0] === text && word.length > 1 && !startsWithSlash(word[1]))) return text;
  const [matched, assignment = '', user = ''] = tilde;
  return assignment + tildeFolder(user, context) + text.slice(matched.length);
}

const startsWithSlash = (part: Part | undefined) => part?.type === 'text' && !part.quoted && part.text.startsWith('/');

function tildeFolder(user: string, context: Context): Value {
  const home = homeOf(context);
  if (user === '' || user === baseName(home)) return home;
  if (user === '+') return context.scope.cwd;
  if (user === '-') return context.scope.get('OLDPWD')?.values[0] ?? Unknown.variable;
  return user === 'root' ? '/root' : `${parentFolder(home)}/${user}`;
}

function expandPart(part: Exclude<Part, { type: 'text' }>, context: Context): Expansion {
  const { analysis } = context;
  if (part.type === 'number') {
    expandText(part.inner, context);
    return [Unknown.name];
  }
  if (part.type === 'parameter') {
    if (part.name === 'IFS' && !context.scope.get('IFS')) return [' '];
    const values = expandParameter(part, context, (word, isPattern) => expandText(word, context, isPattern));
    if ('operand' in values) return values;
    for (const value of values) analysis.spend(value.length / 64);
    return part.quoted && joinsItems(part) ? [values.join(ifsOf(context).charAt(0))] : values;
  }
  const subshell = { ...context, scope: context.scope.subshell() };
  const run = (inner: Context) => analysis.engine.runNode(part.body, inner);
  if (part.type === 'command') return [withoutFinalNewlines(captured(subshell, run))];
  const path = `/dev/fd/${63 + analysis.files.size}`;
  analysis.files.set(path, part.direction === '<' ? captured(subshell, run) : '');
  // What `>(…)` reads is only known once the command that writes to it has run.
  if (part.direction === '>')
    analysis.defer(() => run({ ...subshell, stdin: analysis.files.get(path), stdinFile: undefined }));
  return [path];
}

function withoutFinalNewlines(output: Value): Value {
  let end = output.length;
  while (output[end - 1] === '\n') end--;
  return output.slice(0, end);
}

/** Runs `body` once for each combination of values that the variables in `words`, and the folder, may have. */
export function forEachVariant(words: () => readonly Word[], context: Context, body: () => void): void {
  const { scope } = context;
  const names = scope.branched ? [...new Set([CWD, ...words().flatMap(variablesIn)])] : [];
  const open = names.flatMap((name) => {
    const binding = scope.get(name);
    return binding && !binding.array && binding.values.length > 1 ? [{ name, binding }] : [];
  });
  if (open.length === 0) {
    body();
    return;
  }
  const combinations = open.reduce((product, { binding }) => product * binding.values.length, 1);
  const count = Math.min(combinations, LIMITS.variants);
  const before = scope.snapshot();
  const outcomes: Snapshot[] = [];
  for (let variant = 0; variant < count; variant++) {
    context.analysis.spend(1 + (scope.size >> 4));
    scope.restore(before);
    let stride = 1;
    for (const {
      name,
      binding: { values },
    } of open) {
      // Past the limit, the later variables take their values in turn, so each value is still judged.
      const fits = stride * values.length <= count;
      scope.set(name, [values[Math.floor(variant / (fits ? stride : 1)) % values.length] ?? '']);
      if (fits) stride *= values.length;
    }
    body();
    outcomes.push(scope.snapshot());
  }
  for (const outcome of outcomes) scope.merge(outcome);
}

function variablesIn(word: Word): string[] {
  return word.flatMap((part) =>
    part.type === 'parameter' ? [part.name, ...(part.operands ?? []).flatMap(variablesIn)] : [],
  );
}
