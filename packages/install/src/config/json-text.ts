// Edits JSON with comments in place. jsonc-parser's own `modify` moves and drops the comments next to an edit.
import { type Node, type ParseError, parseTree, printParseErrorCode, stripComments } from 'jsonc-parser';

/** Blanking a byte order mark keeps every offset. */
const withoutBom = (text: string) => text.replace(/^\uFEFF/, ' ');

const lineAt = (text: string, offset: number) => text.slice(0, offset).split('\n').length;

function describe(text: string, { error, offset }: ParseError): string {
  const words = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return `line ${lineAt(text, offset)}: ${words}`;
}

/**
 * Parses a JSON object that may hold comments and trailing commas. Returns nothing for a text with no value in it.
 * @throws with the line of the first error.
 */
export function parseObject(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(withoutBom(text), errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) throw new Error(`it is not valid JSON (${describe(text, errors[0])})`);
  if (root && root.type !== 'object') throw new Error(`it holds a JSON ${root.type} where an object belongs`);
  return root;
}

/** Names the first comment or trailing comma, which a plain JSON reader refuses, in a text that `parseObject` takes. */
export function firstNonStandardSyntax(text: string): string | undefined {
  const errors: ParseError[] = [];
  parseTree(withoutBom(text), errors, { disallowComments: true, allowEmptyContent: true });
  if (!errors[0]) return undefined;
  const { error, offset } = errors[0];
  const what = printParseErrorCode(error) === 'InvalidCommentToken' ? 'a comment' : 'a trailing comma';
  return `line ${lineAt(text, offset)}: ${what}`;
}

/** @throws if the text has something that `host` does not read, since our hooks would be lost with the file. */
export function assertReadBy(host: string, text: string, { comments }: { comments: boolean }): void {
  parseObject(text);
  const syntax = firstNonStandardSyntax(comments ? stripComments(text, ' ') : text);
  const fault = text.startsWith('\uFEFF') ? 'a byte order mark' : syntax;
  if (fault) throw new Error(`${host} does not read this file as it stands (${fault}). Take that out first`);
}

/** @throws if the key stands twice, since readers disagree on which one counts. */
export function member(object: Node | undefined, key: string): Node | undefined {
  if (object?.type !== 'object') return undefined;
  const [first, second] = (object.children ?? []).filter((property) => property.children?.[0]?.value === key);
  if (second) throw new Error(`the key "${key}" stands twice in one object`);
  return first?.children?.[1];
}

const endOf = (node: Node) => node.offset + node.length;

/** The offset of the comma that follows a node, past any comments. */
function commaAfter(text: string, node: Node): number | undefined {
  const gap = /(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/y;
  gap.lastIndex = endOf(node);
  gap.test(text);
  return text[gap.lastIndex] === ',' ? gap.lastIndex : undefined;
}

const depthOf = (node: Node): number => (node.parent ? depthOf(node.parent) + Number(node.type !== 'property') : 0);

/** Adds a last element to an array or, given a key, a last property to an object, in the file's own style. */
export function append(text: string, container: Node, value: unknown, key?: string): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = eol + indent.repeat(depthOf(container));
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const added = `\n${label}${JSON.stringify(value, null, indent)}`.replaceAll('\n', outer + indent);

  const close = endOf(container) - 1;
  const at = text.slice(0, close).trimEnd().length;
  const tail = (text.slice(at, close).includes('\n') ? '' : outer) + text.slice(at);
  const last = container.children?.at(-1);
  if (!last) return text.slice(0, at) + added + tail;
  if (commaAfter(text, last) !== undefined) return `${text.slice(0, at)}${added},${tail}`;
  return `${text.slice(0, endOf(last))},${text.slice(endOf(last), at)}${added}${tail}`;
}

/** Removes an element or a property's value, with its key and one comma. Comments around it stay. */
export function remove(text: string, value: Node): string {
  const node = value.parent?.type === 'property' ? value.parent : value;
  const siblings = node.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  const comma = commaAfter(text, node) ?? (previous && commaAfter(text, previous));
  const withoutComma = (from: number, to: number) =>
    comma !== undefined && comma >= from && comma < to
      ? text.slice(from, comma) + text.slice(comma + 1, to)
      : text.slice(from, to);
  const head = withoutComma(0, node.offset);
  const tail = withoutComma(endOf(node), text.length);
  // The line break before the node may end a comment, so it goes only when another one follows.
  return (/^\r?\n/.test(tail) ? head.trimEnd() : head) + tail;
}
