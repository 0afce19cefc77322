// Needs OPENAI_API_KEY.
import { CheckreinError } from '@checkrein/sdk';
import { Agent, run, tool } from '@openai/agents';
import { PROMPT, refund, refundInput } from './shop.ts';

const agent = new Agent({
  name: 'Shop',
  tools: [
    tool({
      name: 'refund',
      description: 'Refund an order',
      parameters: refundInput,
      execute: refund,
      // By default the model is only told to try again.
      errorFunction: (_, error) => (error instanceof CheckreinError ? error.message : 'The refund failed.'),
    }),
  ],
});

const result = await run(agent, PROMPT, { stream: true });
await result.completed;
console.log(result.finalOutput);
