import { messageOf } from '@checkrein/sdk/printable';
import * as z from 'zod';
import { PROVIDERS } from '../evidence/audit-entry.ts';
import type { Evidence } from '../evidence/evidence.ts';
import { defineTool, limit, optional, row, type Tool, ToolFailure } from '../tools/tool.ts';

/** The two tools that tell of this machine. `baseUrl` is absent for the local daemon. */
export const localTools = (evidence: Evidence, baseUrl: string | undefined): Tool[] => [
  defineTool({
    name: 'dashclaw_status',
    title: 'Check the connection',
    description: 'Tell whether the control plane answers and accepts the key.',
    effect: 'reads',
    input: z.object({}),
    output: { status: z.string(), dashclaw: row },
    async run(_, { client }) {
      const reach = await client.overview.doctor().then(
        () => ({ reachable: true }),
        (error) => ({ reachable: false, error: messageOf(error) }),
      );
      const dashclaw = { configured: true, baseUrl, mode: 'authoritative', ...reach };
      return { status: 'ok', dashclaw, evidence_error: evidence.stateProblem() };
    },
  }),
  defineTool({
    name: 'export_dashclaw_evidence',
    title: 'Export local evidence',
    description: "Export this folder's audit entries with their decision and action ids, newest first.",
    effect: 'reads',
    input: z.object({
      project: optional("The name of the agent's folder."),
      environment: optional('An environment that the action named in systems_touched, such as production.'),
      provider: z.enum(PROVIDERS).optional().describe('A provider that the action named in systems_touched.'),
      limit,
    }),
    output: { status: z.string(), evidence: row },
    async run(query) {
      try {
        const exportedAt = new Date().toISOString();
        return {
          status: 'ok',
          evidence: { schema: 'dashclaw.evidence.v1', exportedAt, ...(await evidence.read(query)) },
        };
      } catch (error) {
        throw new ToolFailure({ status: 'error', error: messageOf(error) });
      }
    },
  }),
];
