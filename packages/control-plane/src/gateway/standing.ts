import { isBlocking, type McpTool, type ScanFinding, scanMcpTool } from '@checkrein/hooks-core/scanning';
import type { ServerDecision, ServerReport } from '@checkrein/sdk/local';
import type { ServerRecord } from './server-records.ts';

const MAX_TOOLS = 5000;

/** Why something may not run. It quotes none of the server's text, since the agent reads it. */
export interface Objection {
  rule: string;
  reason: string;
  instead?: string;
}

export const findingKey = ({ id, excerpt }: ScanFinding): string => `${id} ${excerpt}`;

const listed = (findings: readonly ScanFinding[]) => [...new Set(findings.map(({ category }) => category))].join(', ');
const review = ({ name }: ServerRecord) => `The user can review it with "checkrein trust mcp ${name} --dry-run".`;

export function objectionToServer(record: ServerRecord): Objection | undefined {
  if (record.rejected) return { rule: 'mcp-rejected', reason: `The user rejected the MCP server ${record.name}.` };
  if (record.findings.length === 0) return undefined;
  const reason = `The scan of the MCP server ${record.name} found: ${listed(record.findings)}.`;
  return { rule: 'mcp-scan', reason, instead: review(record) };
}

export function objectionToTool(record: ServerRecord, name: string, hash: string | undefined): Objection | undefined {
  if (record.rejectedTools.includes(name)) return { rule: 'mcp-rejected', reason: 'The user rejected this tool.' };
  if (hash === undefined) return { rule: 'mcp-unlisted', reason: 'The server lists no such tool.' };
  if (record.pins.get(name)?.hash === hash) return undefined;
  const instead = review(record);
  if (record.pins.has(name))
    return { rule: 'mcp-tool-changed', reason: "This tool's definition has changed since it was pinned.", instead };
  return {
    rule: 'mcp-scan',
    reason: `The scan of this tool found: ${listed(record.held.get(name)?.findings ?? [])}.`,
    instead,
  };
}

/** Pins a new tool that scans clean, and holds any other that is not pinned. Returns whether the record changed. */
export function noteTool(record: ServerRecord, tool: McpTool, hash: string): boolean {
  const { pins, held } = record;
  if (pins.get(tool.name)?.hash === hash) return held.delete(tool.name);
  if (held.get(tool.name)?.hash === hash) return false;
  if (pins.size + held.size >= MAX_TOOLS) throw new Error(`the server has listed more than ${MAX_TOOLS} tools`);
  const findings = scanMcpTool(tool, record.name).filter(isBlocking);
  held.delete(tool.name);
  if (findings.length > 0 || pins.has(tool.name)) held.set(tool.name, { hash, tool, findings });
  else pins.set(tool.name, { hash, tool });
  return true;
}

const heldTools = (record: ServerRecord, only: string | undefined) =>
  [...record.held].filter(([name]) => (only === undefined ? !record.rejectedTools.includes(name) : name === only));

/** The findings that only `force` gets past. */
export const findingsAgainst = (record: ServerRecord, tool: string | undefined): ScanFinding[] => [
  ...(tool === undefined ? record.findings : []),
  ...heldTools(record, tool).flatMap(([, { findings }]) => findings),
];

export function applyDecision(record: ServerRecord, { tool, choice }: ServerDecision): void {
  const rejects = choice === 'reject';
  if (tool === undefined) record.rejected = rejects;
  else record.rejectedTools = [...record.rejectedTools.filter((name) => name !== tool), ...(rejects ? [tool] : [])];
  if (rejects) return;
  if (tool === undefined) record.accepted.push(...record.findings.splice(0).map(findingKey));
  for (const [name, held] of heldTools(record, tool)) {
    record.pins.set(name, { hash: held.hash, tool: held.tool });
    record.held.delete(name);
  }
}

export function reportOf(record: ServerRecord, only?: string): ServerReport {
  const { name, target, rejected, findings, pins } = record;
  const held = heldTools(record, only).map(([, { tool, findings }]) => ({
    tool,
    findings,
    was: pins.get(tool.name)?.tool,
  }));
  const state = rejected ? 'rejected' : findings.length > 0 ? 'held' : 'trusted';
  return { name, target, state, findings: [...findings], pinned: pins.size, held };
}
