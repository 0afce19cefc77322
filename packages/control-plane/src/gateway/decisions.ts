import { join } from 'node:path';
import { exactHash } from '@checkrein/sdk/acts';
import type { ServerDecision, ServerReport } from '@checkrein/sdk/local';
import { recordChange } from '../ledger/admin-change.ts';
import type { Signer } from '../ledger/entry.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';
import { type ServerRecord, ServerRecords } from './server-records.ts';
import { applyDecision, findingsAgainst, reportOf } from './standing.ts';

/** The gateway and the API share them, so that a decision holds at once. */
export const serverRecordsOf = perWorkspace(({ folder }) => new ServerRecords(join(folder, 'mcp-servers')));

export class DecisionRefused extends Error {}

/** Stands for all that a decision on the servers of one name could accept. */
export const digestOf = (namesakes: readonly ServerRecord[]): string =>
  exactHash(namesakes.map(({ id, findings, held }) => [id, findings, Array.from(held.values(), ({ hash }) => hash)]));

/** Returns the servers as they were before. @throws {DecisionRefused} */
export async function decideOnServer(
  workspace: Workspace,
  by: Signer,
  { digest, ...decision }: ServerDecision & { digest?: string },
): Promise<ServerReport[]> {
  const { name, tool, choice } = decision;
  const stored = serverRecordsOf(workspace);
  const records = stored.all(name);
  if (records.length === 0) throw new DecisionRefused(`the gateway has seen no server ${JSON.stringify(name)}.`);
  if (tool !== undefined && !records.some(({ pins, held }) => pins.has(tool) || held.has(tool)))
    throw new DecisionRefused(`${name} has listed no tool ${JSON.stringify(tool)}.`);
  const reviewed = digest ?? digestOf(records);
  const refuseIfChanged = () => {
    if (choice !== 'reject' && reviewed !== digestOf(records))
      throw new DecisionRefused(`${name} has changed. Review it again.`);
  };
  refuseIfChanged();
  const findings = records.flatMap((record) => findingsAgainst(record, tool)).map(({ id }) => id);
  if (choice === 'trust' && findings.length > 0)
    throw new DecisionRefused(
      `the scan of ${name} has blocking findings. See them with --dry-run, or accept them with --force.`,
    );
  const before = records.map((record) => reportOf(record, tool));
  const tools = before.flatMap(({ held }) => held.map((waiting) => `${waiting.tool.name} ${exactHash(waiting.tool)}`));
  await recordChange(workspace, by, `mcp-server.${choice}`, { name, tool, tools, findings });
  // A running server may have listed its tools again while the ledger was written.
  refuseIfChanged();
  for (const record of records) {
    applyDecision(record, decision);
    stored.save(record);
  }
  return before;
}
