import { getNodeValue, type Node } from 'jsonc-parser';
import { type AST, getStaticTOMLValue } from 'toml-eslint-parser';
import { parseObject } from '../config/json-text.ts';
import { parseJson5Object } from '../config/json5-text.ts';
import { parseToml } from '../config/toml-text.ts';

export interface Span {
  start: number;
  end: number;
}

/** Where a value is written, with its items if it is a list. */
interface Written extends Span {
  items?: Span[];
}

/** One server in a config's text. */
export interface ServerEntry {
  name: string;
  value: Record<string, unknown>;
  start: number;
  /** The folder that Claude Code keeps the entry for. */
  project?: string;
  command?: Written;
  args?: Written;
  /** What comes between the command and an `args` that is added after it. */
  argsLead: string;
}

const CONTAINER = /^(?:mcp_?servers|servers|context_servers|mcp|mcp\nservers|projects\n(.*)\nmcpServers)$/i;
const STARTS_A_SERVER = ['command', 'url', 'httpUrl', 'serverUrl'];

export const isToml = (path: string): boolean => /\.toml$/i.test(path);

const isServer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && STARTS_A_SERVER.some((key) => Object.hasOwn(value, key));

const spanOf = ({ offset, length }: Node): Span => ({ start: offset, end: offset + length });

const membersOf = (node: Node | undefined): [string, Node][] =>
  (node?.type === 'object' ? (node.children ?? []) : []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? [[key.value, value]] : [],
  );

function jsonEntries(node: Node | undefined, keys: string[]): ServerEntry[] {
  const container = CONTAINER.exec(keys.join('\n'));
  return membersOf(node).flatMap(([name, child]) => {
    const value = container && getNodeValue(child);
    if (!isServer(value)) return keys.length < 3 ? jsonEntries(child, [...keys, name]) : [];
    const written = (key: string): Written | undefined => {
      const found = membersOf(child).findLast(([other]) => other === key)?.[1];
      return found && { ...spanOf(found), items: found.type === 'array' ? found.children?.map(spanOf) : undefined };
    };
    const place = { start: child.offset, command: written('command'), args: written('args'), argsLead: ', "args": ' };
    return { name, value, project: container?.[1], ...place };
  });
}

interface Pair {
  keys: string[];
  node: AST.TOMLKeyValue;
  /** Where its table starts. */
  start: number;
}

function pairsIn(nodes: (AST.TOMLKeyValue | AST.TOMLTable)[], above: string[], start?: number): Pair[] {
  return nodes.flatMap((node) => {
    const keys = [...above, ...getStaticTOMLValue(node.key)];
    if (node.type === 'TOMLTable') return pairsIn(node.body, keys, node.range[0]);
    if (node.value.type === 'TOMLInlineTable') return pairsIn(node.value.body, keys, node.range[0]);
    return { keys, node, start: start ?? node.range[0] };
  });
}

function tomlEntries(text: string): ServerEntry[] {
  const program = parseToml(text);
  const pairs = pairsIn(program.body[0].body, []).filter(({ keys }) => keys[0] === 'mcp_servers');
  const toSpan = ({ range: [start, end] }: AST.TOMLNode): Span => ({ start, end });
  return Object.entries(Reflect.get(getStaticTOMLValue(program), 'mcp_servers') ?? {}).flatMap(([name, value]) => {
    if (!isServer(value)) return [];
    const own = pairs.filter(({ keys }) => keys[1] === name);
    const [command, args] = ['command', 'args'].map((key) => own.find(({ keys }) => keys[2] === key)?.node);
    const written = (pair?: AST.TOMLKeyValue): Written | undefined =>
      pair && {
        ...toSpan(pair.value),
        items: pair.value.type === 'TOMLArray' ? pair.value.elements.map(toSpan) : undefined,
      };
    const gap = command?.parent.type === 'TOMLInlineTable' ? ', ' : text.includes('\r\n') ? '\r\n' : '\n';
    const dotted = command ? text.slice(command.key.range[0], command.key.keys.at(-1)?.range[0]) : '';
    return {
      name,
      value,
      start: own[0]?.start ?? 0,
      command: written(command),
      args: written(args),
      argsLead: `${gap}${dotted}args = `,
    };
  });
}

const isJson5 = (path: string, text: string) => /(?:openclaw\.json|\.json5)$/i.test(path) && text.trim() !== '';

/** The servers in any host's format, in the order of the text. @throws with the line of a syntax error. */
export const serverEntries = (path: string, text: string): ServerEntry[] =>
  isToml(path) ? tomlEntries(text) : jsonEntries((isJson5(path, text) ? parseJson5Object : parseObject)(text), []);

/** The program and its arguments. */
export const commandOf = ({ value }: ServerEntry): string[] =>
  [value.command ?? [], value.args ?? []].flat().map(String);
