import type { AnyNode, Function as FunctionNode, ImportDeclaration, TemplateLiteral } from 'acorn';
import { MARKS, Unknown, type Value } from '../../effects/value.ts';
import {
  assign,
  block,
  call,
  concat,
  list,
  member,
  NOTHING,
  type Node,
  name,
  sequence,
  text,
} from '../evaluator/syntax.ts';
import { javaScriptParser } from '../parsers.ts';
import { TYPESCRIPT } from '../scripts/grammar.ts';
import { readLoosely } from '../scripts/read-loosely.ts';

// Our marks may not stand in a name, so Yi syllables, which may, stand in for them while parsing.
const STAND_IN_DISTANCE = 0xfdd0 - 0xa000;
const shifted = (distance: number) => (letter: string) => String.fromCharCode(letter.charCodeAt(0) + distance);
const disguise = (code: Value) => code.replace(MARKS, shifted(-STAND_IN_DISTANCE));
const restore = (code: string) => code.replace(/[\uA000-\uA01F]/g, shifted(STAND_IN_DISTANCE));

const isNode = (value: unknown): value is AnyNode => typeof value === 'object' && value !== null && 'type' in value;
const required = (module: Node): Node => call({ type: 'module', name: 'require' }, [module]);
const keyOf = (key: AnyNode, computed: boolean) =>
  !computed && key.type === 'Identifier' ? text(key.name) : convert(key);

const template = ({ quasis, expressions }: TemplateLiteral): Node =>
  concat(
    quasis.flatMap(({ value }, at) => [
      text(restore(value.cooked ?? value.raw)),
      ...expressions.slice(at, at + 1).map(convert),
    ]),
  );

function functionOf({ params, body }: FunctionNode): Node {
  const result: Node = body.type === 'BlockStatement' ? convert(body) : { type: 'return', value: convert(body) };
  return { type: 'function', params: params.map(convert), body: result };
}

function importOf({ source, specifiers }: ImportDeclaration): Node {
  const module = required(convert(source));
  const bindings = specifiers.map((specifier) =>
    assign(
      convert(specifier.local),
      specifier.type === 'ImportSpecifier'
        ? { type: 'member', object: module, key: keyOf(specifier.imported, false) }
        : module,
    ),
  );
  return block(bindings);
}

function skipsUnless(node: AnyNode): AnyNode | undefined {
  if (node.type !== 'IfStatement' || node.alternate || node.consequent.type !== 'ContinueStatement') return undefined;
  return node.test.type === 'UnaryExpression' && node.test.operator === '!' ? node.test.argument : undefined;
}

/** Function declarations hold from the start of their block. */
function statements(body: readonly AnyNode[]): Node {
  const hoisted = (node: AnyNode) => node.type === 'FunctionDeclaration';
  return sequence([...body.filter(hoisted), ...body.filter((node) => !hoisted(node))], convert, skipsUnless);
}

function binary(operator: string, left: Node, right: Node): Node {
  if (operator === '+') return concat([left, right]);
  if (operator === '&&') return { type: 'guarded', test: left, body: right };
  if (operator === '||' || operator === '??') return { type: 'either', options: [left, right] };
  return operator.startsWith('==')
    ? { type: 'compare', left, right }
    : { type: 'compare', left: block([left, right]), right: NOTHING };
}

function convert(node: AnyNode | null | undefined): Node {
  if (!node) return text('');
  switch (node.type) {
    case 'Identifier':
      return node.name === 'undefined' ? text('') : name(restore(node.name));
    case 'Literal':
      if (node.regex) return text(Unknown.output);
      return text(restore(typeof node.value === 'number' ? (node.raw ?? '') : String(node.value ?? '')));
    case 'MetaProperty':
      return { type: 'module', name: 'import.meta' };
    case 'TemplateLiteral':
      return template(node);
    case 'TaggedTemplateExpression':
      return call(convert(node.tag), [template(node.quasi)], node.start);
    case 'ArrayExpression':
    case 'ArrayPattern':
      return list(node.elements.map(convert));
    case 'ObjectExpression':
    case 'ObjectPattern': {
      const entry = (each: (typeof node.properties)[number]): [Node, Node] =>
        each.type === 'Property'
          ? [keyOf(each.key, each.computed), convert(each.value)]
          : [NOTHING, convert(each.argument)];
      return { type: 'fields', entries: node.properties.map(entry) };
    }
    case 'SpreadElement':
    case 'RestElement':
      return { type: 'spread', of: convert(node.argument) };
    case 'MemberExpression':
      return { type: 'member', object: convert(node.object), key: keyOf(node.property, node.computed) };
    case 'CallExpression':
    case 'NewExpression':
      return call(convert(node.callee), node.arguments.map(convert), node.start);
    case 'ImportExpression':
      return required(convert(node.source));
    case 'ImportDeclaration':
      return importOf(node);
    case 'AwaitExpression':
      return convert(node.argument);
    case 'ChainExpression':
      return convert(node.expression);
    case 'UnaryExpression':
      return node.operator === '-'
        ? concat([text('-'), convert(node.argument)])
        : binary('!', convert(node.argument), NOTHING);
    case 'BinaryExpression':
    case 'LogicalExpression':
      return binary(node.operator, convert(node.left), convert(node.right));
    case 'ConditionalExpression':
    case 'IfStatement':
      return {
        type: 'either',
        options: [
          binary('&&', convert(node.test), convert(node.consequent)),
          binary('&&', NOTHING, convert(node.alternate)),
        ],
      };
    case 'VariableDeclarator':
      return assign(convert(node.id), convert(node.init));
    case 'AssignmentPattern':
      return assign(convert(node.left), convert(node.right));
    case 'AssignmentExpression': {
      const [target, value] = [convert(node.left), convert(node.right)];
      return assign(target, node.operator === '=' ? value : binary(node.operator.slice(0, -1), target, value), false);
    }
    case 'UpdateExpression':
      return assign(convert(node.argument), text(Unknown.name), false);
    case 'FunctionDeclaration':
      return assign(convert(node.id), functionOf(node));
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return functionOf(node);
    case 'MethodDefinition':
      return { type: 'method', name: node.key.type === 'Identifier' ? node.key.name : '', value: convert(node.value) };
    case 'ReturnStatement':
      return { type: 'return', value: convert(node.argument) };
    case 'ForOfStatement':
    case 'ForInStatement': {
      const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left;
      const over = node.type === 'ForOfStatement' ? convert(node.right) : call(member(convert(node.right), 'keys'), []);
      return { type: 'loop', target: convert(target), over, body: convert(node.body) };
    }
    case 'ForStatement':
      return block([node.init, node.test, node.update, node.body].map(convert));
    case 'Program':
    case 'BlockStatement':
      return statements(node.body);
    default:
      return block(Object.values(node).flat().filter(isNode).map(convert));
  }
}

/** The parser knows no TypeScript, so code that it rejects is read loosely instead. */
export function readJavaScript(code: Value): Node {
  try {
    const program = javaScriptParser().parse(disguise(code), {
      ecmaVersion: 'latest',
      allowAwaitOutsideFunction: true,
      allowImportExportEverywhere: true,
      allowReturnOutsideFunction: true,
    });
    return convert(program);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return readLoosely(code, TYPESCRIPT);
  }
}
