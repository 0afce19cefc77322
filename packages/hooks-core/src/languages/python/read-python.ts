import { Unknown, type Value } from '../../effects/value.ts';
import {
  assign,
  block,
  call,
  concat,
  decodeEscapes,
  list,
  member,
  NOTHING,
  type Node,
  name,
  sequence,
  text,
} from '../evaluator/syntax.ts';
import { pythonParser } from '../parsers.ts';

/** A node of the parser's tree, with its text at hand. */
interface Part {
  kind: string;
  from: number;
  source: string;
  children: Part[];
}

const STRING_START = /^([a-zA-Z]*)('''|"""|'|")/;

function parse(code: string): Part {
  const root: Part = { kind: '', from: 0, source: code, children: [] };
  const open = [root];
  pythonParser()
    .parse(code)
    .iterate({
      enter({ name: kind, from, to }) {
        const part: Part = { kind, from, source: code.slice(from, to), children: [] };
        if (kind !== 'Comment' && kind !== 'TypeDef') open.at(-1)?.children.push(part);
        open.push(part);
      },
      leave: () => void open.pop(),
    });
  return root;
}

/** Keywords and punctuation are named in lower case or by their symbol. */
const isPhrase = ({ kind }: Part) => /^[A-Z⚠]/.test(kind) && !kind.endsWith('Op');
const phrases = (parts: readonly Part[]) => parts.filter(isPhrase).map(convert);
const inner = ({ children }: Part) => children.slice(1, -1);

function splitAt(parts: readonly Part[], ...kinds: string[]): Part[][] {
  const groups: Part[][] = [[]];
  for (const part of parts) {
    if (kinds.includes(part.kind)) groups.push([]);
    else groups.at(-1)?.push(part);
  }
  return groups;
}

const commaGroups = (parts: readonly Part[]) => splitAt(parts, ',').filter((group) => group.length > 0);

function item(parts: readonly Part[]): Node {
  const [first = NOTHING, ...others] = phrases(parts);
  if (others.length > 0) return block([first, ...others]);
  return parts[0]?.source === '*' ? { type: 'spread', of: first } : first;
}

/** One expression, or a tuple without parentheses. */
const expression = (parts: readonly Part[]): Node =>
  parts.some(({ kind }) => kind === ',') ? list(commaGroups(parts).map(item)) : item(parts);

function comprehension(parts: readonly Part[]): Node {
  const start = parts.findLastIndex(({ kind }) => kind === 'for' || kind === 'if');
  const wrap = (rest: readonly Part[], body: Node): Node => {
    const at = rest.findLastIndex(({ kind }) => kind === 'for' || kind === 'if');
    if (at < 0) return body;
    const [target = [], over = []] = splitAt(rest.slice(at + 1), 'in');
    const clause: Node =
      rest[at]?.kind === 'if'
        ? { type: 'guarded', test: item(target), body }
        : { type: 'loop', target: expression(target), over: item(over), body };
    return wrap(rest.slice(0, at), clause);
  };
  const firstClause = parts.findIndex(({ kind }) => kind === 'for');
  return start < 0 ? item(parts) : wrap(parts.slice(firstClause), item(parts.slice(0, firstClause)));
}

function argumentsOf(parts: readonly Part[]): Node[] {
  if (parts.some(({ kind }) => kind === 'for')) return [comprehension(parts)];
  const positional: Node[] = [];
  const entries: [Node, Node][] = [];
  for (const group of commaGroups(parts)) {
    if (group[1]?.kind === 'AssignOp') entries.push([text(group[0]?.source ?? ''), item(group.slice(2))]);
    else if (group[0]?.source === '**') entries.push([text(Unknown.output), item(group)]);
    else positional.push(item(group));
  }
  return entries.length > 0 ? [...positional, { type: 'fields', entries }] : positional;
}

function stringOf({ source, from, children }: Part): Node {
  const [opening = '', prefix = '', quote = ''] = STRING_START.exec(source) ?? [];
  const literal = (start: number, end: number) => {
    const raw = /f/i.test(prefix) ? source.slice(start, end).replace(/([{}])\1/g, '$1') : source.slice(start, end);
    return text(/r/i.test(prefix) ? raw : decodeEscapes(raw));
  };
  const parts: Node[] = [];
  let at = opening.length;
  for (const field of children.filter(({ kind }) => kind === 'FormatReplacement')) {
    parts.push(literal(at, field.from - from), item(field.children.slice(1, 2)));
    at = field.from - from + field.source.length;
  }
  const last = literal(at, source.length - quote.length);
  return parts.length > 0 ? concat([...parts, last]) : last;
}

function importOf({ children }: Part): Node {
  const dotted = (parts: readonly Part[]) => parts.map(({ source }) => source).join('');
  const [from = [], names = []] = splitAt(children, 'import');
  const module: Node = { type: 'module', name: dotted(from.slice(1)) };
  const bindings = commaGroups(names.filter(({ kind }) => kind !== '(' && kind !== ')')).map((group) => {
    const [path = [], alias] = splitAt(group, 'as');
    const bound = dotted(alias ?? path.slice(0, 1));
    const value: Node =
      from.length > 0 ? member(module, dotted(path)) : { type: 'module', name: alias ? dotted(path) : bound };
    return assign(name(bound), value);
  });
  return block(bindings);
}

function functionOf({ children }: Part, isMethod = false): Node {
  const declared = children.find(({ kind }) => kind === 'ParamList')?.children ?? [];
  const params = commaGroups(declared.filter(({ kind }) => kind !== '(' && kind !== ')')).map((group) =>
    group[1]?.kind === 'AssignOp' ? assign(item(group.slice(0, 1)), item(group.slice(2))) : item(group),
  );
  const body = item(children.slice(-1));
  if (children[0]?.kind === 'lambda') return { type: 'function', params, body: { type: 'return', value: body } };
  const called = children.find(({ kind }) => kind === 'VariableName')?.source ?? '';
  if (isMethod) return { type: 'method', name: called, value: { type: 'function', params: params.slice(1), body } };
  return assign(name(called), { type: 'function', params, body });
}

function binary({ children }: Part): Node {
  const [left = NOTHING, right = NOTHING] = phrases(children);
  const operator = children[1];
  if (operator?.source === '+') return concat([left, right]);
  if (operator?.source === '/' || operator?.source === '%')
    return call({ type: 'module', name: operator.source }, [left, right]);
  if (operator?.kind === 'and') return { type: 'guarded', test: left, body: right };
  if (operator?.kind === 'or') return { type: 'either', options: [left, right] };
  if (operator?.source === '==' || operator?.kind === 'in') return { type: 'compare', left, right };
  return /^(?:CompareOp|is|not)$/.test(operator?.kind ?? '') ? truthOf([left, right]) : block([left, right]);
}

const truthOf = (parts: Node[]): Node => ({ type: 'compare', left: block(parts), right: NOTHING });

function memberOf({ children }: Part): Node {
  const object = item(children.slice(0, 1));
  const last = children.at(-1);
  if (last?.kind !== 'Subscript') return member(object, last?.source ?? '');
  const tail = /^\[(\d+):\]$/.exec(last.source);
  if (tail) return call(member(object, 'slice'), [text(tail[1] ?? '')]);
  return {
    type: 'member',
    object,
    key: /^\[-\d+\]$/.test(last.source) ? text(last.source.slice(1, -1)) : item(inner(last)),
  };
}

function skipsUnless({ kind, children: [, test, body, more] }: Part): Part | undefined {
  const skips = kind === 'IfStatement' && !more && /^:\s*continue\s*$/.test(body?.source ?? '');
  return skips && test?.children[0]?.kind === 'not' ? test.children[1] : undefined;
}

function convert(part: Part): Node {
  const { kind, source, children } = part;
  switch (kind) {
    case 'VariableName':
      return name(source);
    case 'Number':
    case 'Boolean':
      return text(source);
    case 'None':
      return text('');
    case 'String':
    case 'FormatString':
      return stringOf(part);
    case 'ContinuedString':
      return concat(phrases(children));
    case 'ArrayExpression':
    case 'TupleExpression':
    case 'SetExpression':
      return list(commaGroups(inner(part)).map(item));
    case 'DictionaryExpression': {
      const pairs = commaGroups(inner(part)).map((group) => splitAt(group, ':').map(item));
      return {
        type: 'fields',
        entries: pairs.map(([key = NOTHING, value]) => (value ? [key, value] : [NOTHING, key])),
      };
    }
    case 'ArrayComprehensionExpression':
    case 'ComprehensionExpression':
    case 'SetComprehensionExpression':
    case 'DictionaryComprehensionExpression':
      return comprehension(inner(part));
    case 'ParenthesizedExpression':
    case 'AwaitExpression':
      return item(children);
    case 'UnaryExpression':
      return children[0]?.kind === 'not'
        ? truthOf(phrases(children))
        : concat([text(children[0]?.source ?? ''), item(children)]);
    case 'BinaryExpression':
      return binary(part);
    case 'ConditionalExpression': {
      const [body = NOTHING, test = NOTHING, otherwise = NOTHING] = phrases(children);
      return { type: 'either', options: [{ type: 'guarded', test, body }, otherwise] };
    }
    case 'MemberExpression':
      return memberOf(part);
    case 'CallExpression':
      return call(item(children.slice(0, 1)), argumentsOf(children.at(-1)?.children.slice(1, -1) ?? []), part.from);
    case 'PrintStatement':
      return call(name('print'), phrases(children));
    case 'AssignStatement':
    case 'NamedExpression':
      return splitAt(children, 'AssignOp')
        .map(expression)
        .reduceRight((value, target) => assign(target, value));
    case 'UpdateStatement': {
      const [target = NOTHING, value = NOTHING] = splitAt(children, 'UpdateOp').map(expression);
      return assign(target, children[1]?.source === '+=' ? concat([target, value]) : block([target, value]));
    }
    case 'ImportStatement':
      return importOf(part);
    case 'ReturnStatement':
      return { type: 'return', value: expression(children) };
    case 'FunctionDefinition':
    case 'LambdaExpression':
      return functionOf(part);
    case 'DecoratedStatement': {
      // A decorator may register the function to be run, as those of command-line libraries do.
      const definition = item(children.slice(-1));
      return definition.type === 'assign' ? call(definition, []) : definition;
    }
    case 'ClassDefinition': {
      const members = (children.at(-1)?.children ?? []).flatMap((each) =>
        each.kind === 'DecoratedStatement' ? each.children.slice(-1) : [each],
      );
      return block(
        members
          .filter(isPhrase)
          .map((each) => (each.kind === 'FunctionDefinition' ? functionOf(each, true) : convert(each))),
      );
    }
    case 'ForStatement': {
      const [target = [], rest = []] = splitAt(children, 'in');
      const [over = []] = splitAt(rest, 'Body');
      return {
        type: 'loop',
        target: expression(target),
        over: expression(over),
        body: block(phrases(rest.slice(over.length))),
      };
    }
    case 'Body':
      return sequence(children.filter(isPhrase), convert, skipsUnless);
    case 'IfStatement':
      return block(
        splitAt(children, 'elif', 'else')
          .map(phrases)
          .map((parts) => ({ type: 'guarded', test: parts.at(-2) ?? NOTHING, body: parts.at(-1) ?? NOTHING })),
      );
    case 'WithStatement': {
      const managers = commaGroups(children.slice(0, -1)).map((group) => splitAt(group, 'as').map(item));
      return block([
        ...managers.map(([value = NOTHING, target]) => (target ? assign(target, value) : value)),
        item(children.slice(-1)),
      ]);
    }
    default:
      return block(phrases(children));
  }
}

/** The parser recovers from errors, so code that it partly misreads still shows its calls. */
export const readPython = (code: Value): Node => convert(parse(code));
