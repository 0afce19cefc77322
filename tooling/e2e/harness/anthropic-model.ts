import { type ModelProtocol, namedEvent, type ToolCall, type ToolResult } from './scripted-model.ts';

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

function eventsOf({ model }: Request, turn: number, call: ToolCall | undefined): string[] {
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
  return events.map(namedEvent);
}

export const ANTHROPIC_MESSAGES: ModelProtocol<Request> = { path: /^\/v1\/messages$/, resultsIn, turn: eventsOf };
