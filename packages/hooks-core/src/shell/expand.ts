import { type Context, captured } from '../call/context.ts';
import { LIMITS } from '../call/limits.ts';
import { asPattern, Unknown, type Value } from '../effects/value.ts';
import { baseName, parentFolder } from '../paths/posix-path.ts';
import { expandParameter, homeOf } from './parameters.ts';
import { CWD, type Snapshot } from './scope.ts';
import type { Part, Word } from './syntax.ts';

const TILDE = /^(\w+=)?~([\w.+-]*)(?=[/:]|$)/;
const WHITESPACE = /[ \t\n]+/;

/** The arguments that `words` become, after splitting. */
export function expandWords(words: readonly Word[], context: Context): Value[] {
  const fields: Value[] = [];
  for (const word of words) {
    let field: Value | undefined;
    const endField = () => {
      if (field !== undefined) fields.push(field);
      field = undefined;
    };
    for (const part of word) {
      if (part.type === 'text') {
        field = (field ?? '') + literal(part, word, context);
        continue;
      }
      const splits = 'quoted' in part && !part.quoted;
      expandPart(part, context).forEach((item, n) => {
        if (n > 0) endField();
        if (!splits) field = (field ?? '') + item;
        else {
          item.split(separators(context)).forEach((piece, m) => {
            if (m > 0) endField();
            if (piece) field = (field ?? '') + asPattern(piece);
          });
        }
      });
    }
    endField();
  }
  context.analysis.spend(fields.length >> 1);
  return fields;
}

/** The one value of a word that is not split: an assignment, a here-document, a pattern. */
export function expandText(word: Word, context: Context): Value {
  let text = '';
  for (const part of word)
    text += part.type === 'text' ? literal(part, word, context) : expandPart(part, context).join(' ');
  return text;
}

function separators({ scope }: Context): RegExp {
  const custom = scope.get('IFS')?.values[0];
  if (custom === undefined) return WHITESPACE;
  return new RegExp(`[${custom.replace(/[\\\]^-]/g, '\\$&')}]+`);
}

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

function expandPart(part: Exclude<Part, { type: 'text' }>, context: Context): readonly Value[] {
  const { analysis } = context;
  if (part.type === 'number') {
    expandText(part.inner, context);
    return [Unknown.name];
  }
  if (part.type === 'parameter') {
    if (part.name === 'IFS' && !context.scope.get('IFS')) return [' '];
    const values = expandParameter(part, context, (word) => expandText(word, context));
    for (const value of values) analysis.spend(value.length / 64);
    return part.name === '*' && part.quoted ? [values.join(' ')] : values;
  }
  const subshell = { ...context, scope: context.scope.subshell() };
  const run = (inner: Context) => analysis.engine.runNode(part.body, inner);
  if (part.type === 'command') return [withoutFinalNewlines(captured(subshell, run))];
  const path = `/dev/fd/${63 + analysis.files.size}`;
  analysis.files.set(path, part.direction === '<' ? captured(subshell, run) : '');
  // What `>(…)` reads is only known once the command that writes to it has run.
  if (part.direction === '>') analysis.defer(() => run({ ...subshell, stdin: analysis.files.get(path) }));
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
