import * as z from 'zod';

/** An MCP client that was let in through OAuth. */
export const connectorRow = z.object({
  id: z.string(),
  client_id: z.string(),
  client_name: z.string(),
  agent_id: z.string(),
  scope: z.string(),
  granted_by: z.string(),
  created_at: z.string(),
  expires_at: z.string(),
});
export type ConnectorRow = z.infer<typeof connectorRow>;
