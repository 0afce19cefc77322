import { ApiError, type Checkrein, ConnectionError } from '@checkrein/sdk';
import * as z from 'zod';
import type { Conversation } from './conversation.ts';

/** What a tool may use during one call. */
export interface ToolContext {
  client: Checkrein;
  conversation: Conversation;
  /** The agent for which the call is made, given the `agent_id` that the model named. */
  agentFor(named?: string): string;
  /** The configured agent, or else the MCP client's name. */
  ownAgent: string | undefined;
  /** The folder in which the agent works. Over HTTP it is not known. */
  cwd: string | undefined;
  /** Lets `dashclaw_guard` allow while the control plane is down. */
  failsOpen: boolean;
  /** The server's public address, when the tool runs inside the server. */
  origin: string | undefined;
  /** Aborts when nobody waits for the result any more. */
  signal: AbortSignal;
}

export interface Tool<Input = unknown> {
  name: string;
  title: string;
  description: string;
  /** `reads` is all that a read scope allows. `acts` reaches systems beyond the control plane. */
  effect: 'reads' | 'records' | 'acts';
  /** It may take minutes. */
  waits?: true;
  input: z.ZodType<Input>;
  /** The main fields of the result. Each is optional, since a refusal is a result too. */
  output: z.ZodRawShape;
  run(input: Input, context: ToolContext): Promise<object>;
}

export const defineTool = <Input>(tool: Tool<Input>): Tool => tool;

/** A result that the model must see as an error, with all of its fields. */
export class ToolFailure extends Error {
  constructor(readonly result: { error: string; [field: string]: unknown }) {
    super(result.error);
  }
}

/** The API's reply, or else its refusal with `_status`, which is 0 when no reply came. */
export function passThrough(reply: Promise<object>): Promise<object> {
  return reply.catch((error) => {
    if (error instanceof ApiError) return { ...error.body, _status: error.status };
    if (error instanceof ConnectionError) return { error: error.message, _status: 0 };
    throw error;
  });
}

export const required = (description: string) => z.string().describe(description);
export const optional = (description: string) => z.string().optional().describe(description);
export const row = z.looseObject({});
export const rows = z.array(row);
export const agentId = optional('The server knows your agent id. A subagent may pass "<that id>/<its name>".');
export const act = row
  .optional()
  .describe(
    'The real operation, which the rules judge: {kind:"shell",command}, {kind:"http",request:{method,url,body_excerpt}}, ' +
      '{kind:"sql",statement} or {kind:"file",file:{path,content_excerpt}}.',
  );
export const limit = z.int().positive().default(50).describe('The most to return.');

export const sessionId = optional('Over stdio, the default is the session that you started.');
