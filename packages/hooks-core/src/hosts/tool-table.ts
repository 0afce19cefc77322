import type { Action } from '../call/call.ts';
import { isFields, PayloadError } from './payload.ts';
import { other, shell, type ToolShape } from './tool-shapes.ts';

/** @throws {PayloadError} if the arguments of a known tool are unreadable. */
export type ToolDecoder = (name: string, input: unknown, cwd: string) => Action;

const MCP_PREFIX = 'mcp__';
const unlistedCommand = shell('command');

/**
 * A host's tools by name. `mcp__SERVER__TOOL` is an MCP tool on every host, and so is an unlisted name
 * with `mcpSeparator` between server and tool.
 */
export function toolTable(shapes: Record<string, ToolShape>, mcpSeparator?: string): ToolDecoder {
  const listed = new Map(Object.entries(shapes));
  return (name, input, cwd) => {
    if (name.startsWith(MCP_PREFIX)) {
      const [server = '', ...tool] = name.slice(MCP_PREFIX.length).split('__');
      return { kind: 'mcp', server, tool: tool.join('__'), input };
    }
    const shape = listed.get(name);
    const cut = shape || !mcpSeparator ? -1 : name.indexOf(mcpSeparator);
    if (mcpSeparator && cut > 0)
      return { kind: 'mcp', server: name.slice(0, cut), tool: name.slice(cut + mcpSeparator.length), input };
    // A tool that is newer than the table may run a command too.
    if (isFields(input)) return (shape ?? (input.command === undefined ? other : unlistedCommand))(input, cwd);
    if (shape) throw new PayloadError(`the tool's arguments are missing or are not an object`);
    return { kind: 'other', input };
  };
}
