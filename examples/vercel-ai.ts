// Needs ANTHROPIC_API_KEY.
import { anthropic } from '@ai-sdk/anthropic';
import { stepCountIs, streamText, tool } from 'ai';
import { PROMPT, refund, refundInput } from './shop.ts';

const { text } = streamText({
  model: anthropic('claude-sonnet-4-6'),
  prompt: PROMPT,
  tools: { refund: tool({ description: 'Refund an order', inputSchema: refundInput, execute: refund }) },
  stopWhen: stepCountIs(10),
});

console.log(await text);
