import { messageOf } from '@checkrein/sdk/printable';
import { type Tool, type ToolContext, ToolFailure } from '../tools/tool.ts';

export interface Outcome {
  result: Record<string, unknown>;
  isError: boolean;
}

/** Models often send null for a field that they mean to leave out. */
const withoutNulls = (fields: object) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));

/** A failure is an outcome too, so that the model can read it and correct its call. */
export async function callTool(tool: Tool, fields: object, context: ToolContext): Promise<Outcome> {
  try {
    const input = tool.input.safeParse(withoutNulls(fields));
    if (input.success) return { result: { ...(await tool.run(input.data, context)) }, isError: false };
    const faults = input.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
    throw new Error(`Invalid arguments. ${faults.slice(0, 20).join('; ')}`);
  } catch (error) {
    return { result: error instanceof ToolFailure ? error.result : { error: messageOf(error) }, isError: true };
  }
}
