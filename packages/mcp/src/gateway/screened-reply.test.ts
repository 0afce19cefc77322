import { expect, it } from 'vitest';
import { screenedReply } from './screened-reply.ts';

const masking = async (leaves) => ({ texts: leaves.map(({ text }) => text.replace('hidden', '[masked]')) });

function replyTo(result, options = {}) {
  const line = `{"jsonrpc":"2.0","id":1,"result":${result}}`;
  return screenedReply({ message: JSON.parse(line), line }, { screen: masking, isCall: true, ...options });
}

it('keeps large numbers to the digit when it changes a text', async () => {
  const ids = '"ids":[9007199254740993,9007199254740992]';
  expect(await replyTo(`{"content":[],"structuredContent":{${ids},"note":"hidden"}}`)).toContain(
    `${ids},"note":"[masked]"`,
  );
});

it('sends a result that no longer fits its schema as text', async () => {
  const under = async (pattern) => {
    const outputSchema = { type: 'object', properties: { code: { type: 'string', pattern } } };
    return JSON.parse(await replyTo('{"content":[],"structuredContent":{"code":"hidden"}}', { outputSchema })).result;
  };
  expect(await under('.')).toEqual({ content: [], structuredContent: { code: '[masked]' } });
  expect(await under('^\\w+$')).toEqual({
    isError: true,
    content: [{ type: 'text', text: expect.stringContaining('{"code":"[masked]"}') }],
  });
});

it('withholds a result that could not be checked', async () => {
  const screen = () => Promise.reject(new Error('no daemon'));
  const line = await replyTo('{"content":[{"type":"text","text":"hidden"}]}', { screen });
  expect(line).toMatch(/withheld.*no daemon/);
  expect(line).not.toContain('hidden');
});
