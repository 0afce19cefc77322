import { isFields } from '../../hosts/payload.ts';
import type { Call } from '../call.ts';

/** What an MCP tool's annotations say of it. Only explicit hints count: most tools give none. */
export function hintOf(annotations: unknown): Call['hint'] {
  if (!isFields(annotations)) return undefined;
  if (annotations.destructiveHint === true) return 'destructive';
  return annotations.readOnlyHint === true && annotations.openWorldHint !== true ? 'read-only' : undefined;
}
