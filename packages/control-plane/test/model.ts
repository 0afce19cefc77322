import { startService } from './service.ts';

const ENVELOPES = {
  openai: (content) => ({ choices: [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content } }] }),
  anthropic: (text) => ({ type: 'message', stop_reason: 'end_turn', content: [{ type: 'text', text }] }),
};

/**
 * A model on loopback. It takes the next reply of `script`, and repeats the last: a decision, other text, `hang`,
 * or `[status, body, headers]`.
 */
export async function startModel(protocol: keyof typeof ENVELOPES, ...script) {
  const service = await startService((_, response) => {
    const next = script.length > 1 ? script.shift() : script[0];
    if (next === 'hang') return undefined;
    if (Array.isArray(next)) {
      response.writeHead(next[0], next[2]);
      return next[1] ?? {};
    }
    const isDecision = ['allow', 'deny', 'unsure'].includes(next);
    return ENVELOPES[protocol](isDecision ? JSON.stringify({ reason: 'Because.', decision: next }) : next);
  });
  const bodies = () => service.requests.map(({ body }) => JSON.parse(body));
  return {
    ...service,
    settings: { protocol, url: protocol === 'openai' ? `${service.url}/v1` : service.url, model: 'first' },
    bodies,
    question: () => JSON.parse(bodies().at(-1).messages.at(-1).content),
  };
}
