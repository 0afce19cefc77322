import { type ModelProtocol, namedEvent, type ToolCall } from './scripted-model.ts';

type Content = string | { text?: string }[];

const textOf = (content: Content = '') =>
  typeof content === 'string' ? content : content.map(({ text }) => text).join('\n');

export const OPENAI_CHAT: ModelProtocol<{ messages: { role: string; content?: Content }[]; tools?: unknown[] }> = {
  path: /\/chat\/completions$/,
  resultsIn: ({ messages }) =>
    messages.filter(({ role }) => role === 'tool').map(({ content }) => ({ text: textOf(content) })),
  turn(_, index, call) {
    const called = call && { name: call.name, arguments: JSON.stringify(call.input) };
    const said = called
      ? { tool_calls: [{ index: 0, id: `call_${index}`, type: 'function', function: called }] }
      : { content: 'done' };
    const chunks = [
      { choices: [{ index: 0, delta: { role: 'assistant', ...said }, finish_reason: null }] },
      {
        choices: [{ index: 0, delta: {}, finish_reason: call ? 'tool_calls' : 'stop' }],
        usage: { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 },
      },
    ];
    const head = { id: `chat_${index}`, object: 'chat.completion.chunk', created: 0, model: 'scripted' };
    return [...chunks.map((chunk) => `data: ${JSON.stringify({ ...head, ...chunk })}`), 'data: [DONE]'];
  },
};

const callItem = ({ name, input }: ToolCall, call_id: string) =>
  typeof input === 'string'
    ? { type: 'custom_tool_call', call_id, name, input }
    : { type: 'function_call', call_id, name, arguments: JSON.stringify(input) };

const DONE = { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'done' }] };

export const OPENAI_RESPONSES: ModelProtocol<{ input: { type?: string; output?: Content }[]; tools?: unknown[] }> = {
  path: /\/responses$/,
  resultsIn: ({ input }) =>
    input.filter(({ type }) => type?.endsWith('_call_output')).map(({ output }) => ({ text: textOf(output) })),
  turn(_, index, call) {
    const response = { id: `resp_${index}`, usage: { input_tokens: 100, output_tokens: 20, total_tokens: 120 } };
    const item = call ? callItem(call, `call_${index}`) : DONE;
    const output = [{ ...item, status: 'completed' }];
    const events = [
      { type: 'response.created', response },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { ...response, output } },
    ];
    return events.map(namedEvent);
  },
};
