// Needs ANTHROPIC_API_KEY. Built-in tools such as Bash are guarded by hooks: see "checkrein activate".
import { createSdkMcpServer, query, tool } from '@anthropic-ai/claude-agent-sdk';
import { PROMPT, refund, refundInput } from './shop.ts';

const shop = createSdkMcpServer({
  name: 'shop',
  tools: [
    tool('refund', 'Refund an order', refundInput.shape, async (args, extra) => ({
      content: [{ type: 'text', text: await refund(args, extra) }],
    })),
  ],
});

const options = { mcpServers: { shop }, tools: [], allowedTools: ['mcp__shop__refund'] };

for await (const message of query({ prompt: PROMPT, options })) {
  if (message.type === 'result') console.log(message.subtype === 'success' ? message.result : message.subtype);
}
