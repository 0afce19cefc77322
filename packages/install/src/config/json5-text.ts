import { type MemberNode, parse, type ValueNode } from '@humanwhocodes/momoa';
import type { Node } from 'jsonc-parser';

type Source = ValueNode | MemberNode | MemberNode['name'];

function contentOf(source: Source): { type: Node['type']; value?: unknown; parts?: Source[] } {
  switch (source.type) {
    case 'Object':
      return { type: 'object', parts: source.members };
    case 'Member':
      return { type: 'property', parts: [source.name, source.value] };
    case 'Array':
      return { type: 'array', parts: source.elements.map((element) => element.value) };
    case 'Identifier':
      return { type: 'string', value: source.name };
    case 'String':
      return { type: 'string', value: source.value };
    case 'Number':
      return { type: 'number', value: source.value };
    case 'Boolean':
      return { type: 'boolean', value: source.value };
    default:
      return { type: 'null', value: null };
  }
}

function nodeOf(source: Source, parent?: Node): Node {
  const { type, value, parts } = contentOf(source);
  const { start, end } = source.loc;
  const children: Node[] = [];
  const node = { type, value, parent, children, offset: start.offset, length: end.offset - start.offset };
  for (const part of parts ?? []) children.push(nodeOf(part, node));
  return node;
}

/**
 * Parses a JSON5 object into the tree that the edits in json-text.ts work on.
 * @throws with the place of the first error.
 */
export function parseJson5Object(text: string): Node {
  // Blanking a byte order mark keeps every offset.
  const root = nodeOf(parse(text.replace(/^\uFEFF/, ' '), { mode: 'json5' }).body);
  if (root.type !== 'object') throw new Error('it holds no object');
  return root;
}
