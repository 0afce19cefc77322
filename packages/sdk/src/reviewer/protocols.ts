import * as z from 'zod';
import type { ReviewerEndpoint } from '../wire/reviewer.ts';

/** The answer is short, but a reasoning model counts its thinking too. */
const MAX_TOKENS = 2048;

/** What a model is asked to do, and how its reply is read. */
export interface Task<Answer = unknown> {
  name: string;
  instructions: string;
  schema: object;
  read(reply: string): Answer | undefined;
}

interface Protocol {
  defaultUrl: string;
  path(base: string): string;
  headers(key: string | undefined): Record<string, string>;
  body(model: string, question: string, instructions: string): object;
  /** Fields that some models and compatible servers refuse by name. The answer is checked without them too. */
  dispensable(task: Task): Record<string, unknown>;
  /** The text of a reply that the model finished. */
  reply: z.ZodType<string>;
}

const choice = z.object({
  finish_reason: z.literal('stop').nullish(),
  message: z.object({ content: z.string() }),
});

export const PROTOCOLS: Record<ReviewerEndpoint['protocol'], Protocol> = {
  openai: {
    defaultUrl: 'https://api.openai.com/v1',
    path: (base) => (base.endsWith('/chat/completions') ? '' : '/chat/completions'),
    headers: (key): Record<string, string> => (key ? { authorization: `Bearer ${key}` } : {}),
    body: (model, question, instructions) => ({
      model,
      messages: [
        { role: 'system', content: instructions },
        { role: 'user', content: question },
      ],
    }),
    dispensable: ({ name, schema }) => ({
      temperature: 0,
      max_completion_tokens: MAX_TOKENS,
      response_format: { type: 'json_schema', json_schema: { name, strict: true, schema } },
    }),
    reply: z.object({ choices: z.tuple([choice]) }).transform(({ choices }) => choices[0].message.content),
  },
  anthropic: {
    defaultUrl: 'https://api.anthropic.com',
    path: (base) => (base.endsWith('/v1/messages') ? '' : base.endsWith('/v1') ? '/messages' : '/v1/messages'),
    headers: (key) => ({ 'anthropic-version': '2023-06-01', ...(key && { 'x-api-key': key }) }),
    body: (model, question, instructions) => ({
      model,
      max_tokens: MAX_TOKENS,
      system: instructions,
      messages: [{ role: 'user', content: question }],
    }),
    dispensable: ({ schema }) => ({ temperature: 0, output_config: { format: { type: 'json_schema', schema } } }),
    reply: z
      .object({ stop_reason: z.literal('end_turn'), content: z.array(z.object({ text: z.string().optional() })) })
      .transform(({ content }) => content.map(({ text }) => text ?? '').join('')),
  },
};

export function urlOf({ protocol, url = PROTOCOLS[protocol].defaultUrl }: ReviewerEndpoint): string {
  const base = url.replace(/\/+$/, '');
  return base + PROTOCOLS[protocol].path(base);
}
