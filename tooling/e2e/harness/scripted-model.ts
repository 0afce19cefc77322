// A scripted model on loopback, in any vendor's protocol.
import { json } from 'node:stream/consumers';
import { serveOnLoopback } from './loopback.ts';

export interface ToolCall {
  name: string;
  /** A string makes a free-form call, where the protocol has those. */
  input: object | string;
}

export interface ToolResult {
  text: string;
  /** Absent where the protocol does not tell. */
  isError?: boolean;
}

/** A call, or a function that first does something on the machine, between two of the agent's steps. */
export type Step = ToolCall | (() => Promise<ToolCall>);

export interface ModelProtocol<Request extends { tools?: unknown[] } = { tools?: unknown[] }> {
  /** The path of a request for the model's next turn. */
  path: RegExp;
  resultsIn(request: Request): ToolResult[];
  /** The server-sent events of one turn: the call, or else the word "done". */
  turn(request: Request, index: number, call: ToolCall | undefined): string[];
}

export const namedEvent = (event: { type: string }): string => `event: ${event.type}\ndata: ${JSON.stringify(event)}`;

/** Asks for one call a turn, then says "done". `results` are what the model was told about each. */
export async function startModel(protocol: ModelProtocol, steps: Step[]) {
  let results: ToolResult[] = [];
  let failure: unknown;

  async function nextTurn(request: { tools?: unknown[] }): Promise<string[]> {
    // Side requests, such as the one for a title, offer no tools.
    if (failure || !request.tools?.length) return protocol.turn(request, -1, undefined);
    const answered = protocol.resultsIn(request);
    if (answered.length > results.length) results = answered;
    const step = steps[results.length];
    return protocol.turn(request, results.length, typeof step === 'function' ? await step() : step);
  }

  const server = await serveOnLoopback(async (request, response) => {
    if (request.method !== 'POST' || !protocol.path.test(request.url?.split('?')[0] ?? '')) {
      return response.writeHead(404).end();
    }
    try {
      const events = await nextTurn((await json(request)) as object);
      return response.writeHead(200, { 'content-type': 'text/event-stream' }).end(`${events.join('\n\n')}\n\n`);
    } catch (error) {
      // Some hosts retry for minutes, so from here on the model only says "done".
      failure = error;
      return response.writeHead(400).end(String(error));
    }
  });
  return {
    ...server,
    results() {
      if (failure) throw failure;
      return results;
    },
  };
}
