// A scripted model that speaks the OpenAI Responses API on loopback, without streaming.
import { json } from 'node:stream/consumers';
import { serveOnLoopback } from './loopback.ts';
import type { ToolCall } from './scripted-model.ts';

interface Request {
  input: { type?: string; output?: unknown }[];
}

const DONE = { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'done', annotations: [] }] };

/** Asks for one call a turn, then says "done". `results` are what the model was told about each. */
export async function startOpenAiModel(calls: ToolCall[]) {
  let results: { text: string }[] = [];
  const server = await serveOnLoopback(async (request, response) => {
    const { input } = (await json(request)) as Request;
    results = input
      .filter(({ type }) => type === 'function_call_output')
      .map(({ output }) => ({ text: JSON.stringify(output) }));
    const turn = results.length;
    const call = calls[turn];
    const item = call
      ? { type: 'function_call', call_id: `call_${turn}`, name: call.name, arguments: JSON.stringify(call.input) }
      : DONE;
    const output = [{ id: `item_${turn}`, status: 'completed', ...item }];
    response.writeHead(200, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ id: `resp_${turn}`, object: 'response', status: 'completed', output }));
  });
  return { ...server, results: () => results };
}
