// A scripted model that speaks the Anthropic Messages API on loopback.
import type { ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { serveOnLoopback } from './loopback.ts';

export interface ToolCall {
  name: string;
  input: object;
}

export interface ToolResult {
  isError: boolean;
  text: string;
}

type Content = string | { type: string; text?: string; is_error?: boolean; content?: Content }[];

interface Request {
  model: string;
  messages: { content: Content }[];
  tools?: unknown[];
}

const blocksOf = (content: Content = []) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content);

function resultsIn({ messages }: Request): ToolResult[] {
  return messages
    .flatMap((message) => blocksOf(message.content))
    .filter((block) => block.type === 'tool_result')
    .map((block) => ({
      isError: block.is_error === true,
      text: blocksOf(block.content)
        .map((part) => part.text)
        .join('\n'),
    }));
}

function streamTurn(response: ServerResponse, model: string, turn: number, call: ToolCall | undefined): void {
  const usage = { input_tokens: 100, output_tokens: 20 };
  const [block, delta] = call
    ? [
        { type: 'tool_use', id: `toolu_${turn}`, name: call.name, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text: 'done' },
      ];
  const events = [
    {
      type: 'message_start',
      message: { id: `msg_${turn}`, type: 'message', role: 'assistant', model, usage, content: [] },
    },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
}

/** A call, or a function that first does something on the machine, between two of the agent's steps. */
export type Step = ToolCall | (() => Promise<ToolCall>);

/** Asks for one call a turn, then says "done". `results` are what the model was told about each. */
export async function startAnthropicModel(steps: Step[]) {
  let results: ToolResult[] = [];
  const server = await serveOnLoopback(async (request, response) => {
    if (request.method !== 'POST' || request.url?.split('?')[0] !== '/v1/messages')
      return response.writeHead(404).end();
    const body = (await json(request)) as Request;
    // Side requests, such as the one for a title, offer no tools.
    if (!body.tools?.length) return streamTurn(response, body.model, -1, undefined);
    results = resultsIn(body);
    const step = steps[results.length];
    try {
      return streamTurn(response, body.model, results.length, typeof step === 'function' ? await step() : step);
    } catch (error) {
      // The host prints the error and ends, which fails the test at once.
      return response.writeHead(400).end(String(error));
    }
  });
  return { ...server, results: () => results };
}
