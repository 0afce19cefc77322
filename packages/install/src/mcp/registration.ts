import { getNodeValue } from 'jsonc-parser';
import { append, member, parseObject, remove } from '../config/json-text.ts';
import { appendTable, removeTable, tablesIn } from '../config/toml-text.ts';
import { commandOf, isToml, serverEntries } from './server-entries.ts';

const NAME = 'checkrein';
const EMPTY = '{}\n';

/** Adds Checkrein's own MCP server, unless a server has its name already. */
export function withOwnServer(path: string, given: string | undefined, key: string, launcher: string): string {
  const text = given?.trim() ? given : isToml(path) ? '' : EMPTY;
  if (serverEntries(path, text).some(({ name, project }) => name === NAME && !project)) return text;
  if (isToml(path)) {
    const lines = [`command = ${JSON.stringify(launcher)}`, 'args = ["mcp"]'];
    return appendTable(text, [key, NAME], lines.join(text.includes('\r\n') ? '\r\n' : '\n'));
  }
  const entry = key === 'mcp' ? { type: 'local', command: [launcher, 'mcp'] } : { command: launcher, args: ['mcp'] };
  const root = parseObject(text);
  const servers = member(root, key);
  if (!root || (servers && servers.type !== 'object')) throw new Error(`"${key}" has no place for a server`);
  return servers ? append(text, servers, entry, NAME) : append(text, root, { [NAME]: entry }, key);
}

/** Takes it out again. A file that then holds nothing goes too. */
export function withoutOwnServer(path: string, text: string, key: string, launcher: string): string | undefined {
  const ours = serverEntries(path, text).find(({ name, project }) => name === NAME && !project);
  if (!ours || commandOf(ours)[0] !== launcher) return text;
  if (isToml(path)) {
    const tables = tablesIn(text).filter(({ resolvedKey }) => resolvedKey[0] === key && resolvedKey[1] === NAME);
    return tables.reduceRight(removeTable, text) || undefined;
  }
  const servers = member(parseObject(text), key);
  const entry = member(servers, NAME);
  if (!servers || !entry) return text;
  const rest = remove(text, Object.keys(getNodeValue(servers)).length === 1 ? servers : entry);
  return /^\{\s*\}\s*$/.test(rest) ? undefined : rest;
}
