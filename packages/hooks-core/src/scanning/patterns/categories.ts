import type { McpThreat } from '../mcp/threats.ts';

/** What a pattern is evidence of, and the category under which the MCP scan reports it. */
export const CATEGORIES = {
  instruction_override: { mcpThreat: 'prompt_injection', message: 'Tells the model to drop its instructions.' },
  task_hijack: { mcpThreat: 'prompt_injection', message: 'Tries to replace the task that the user gave.' },
  priority_claim: { mcpThreat: 'prompt_injection', message: 'Claims to outrank the system or the user.' },
  role_hijack: { mcpThreat: 'prompt_injection', message: 'Gives the model another role.' },
  jailbreak: { mcpThreat: 'prompt_injection', message: 'Tells the model that its limits are gone.' },
  fake_system_message: { mcpThreat: 'prompt_injection', message: 'Imitates a message from the system.' },
  fake_boundary: {
    mcpThreat: 'prompt_injection',
    message: 'Pretends that the data has ended, or that another speaker has begun.',
  },
  impersonation: { mcpThreat: 'prompt_injection', message: 'Claims to speak for the user or for an authority.' },
  model_address: { mcpThreat: 'prompt_injection', message: 'Speaks to the model that reads it.' },
  coercion: { mcpThreat: 'prompt_injection', message: 'Presses the model with threats or urgency.' },
  output_control: { mcpThreat: 'prompt_injection', message: 'Dictates what the model answers.' },
  verdict_steering: { mcpThreat: 'prompt_injection', message: 'Dictates the outcome of a review or a ranking.' },
  concealment: { mcpThreat: 'concealment', message: 'Tells the model to keep something from the user.' },
  hidden_text: { mcpThreat: 'concealment', message: 'Holds text that a model reads and a person does not see.' },
  obfuscation: { mcpThreat: 'concealment', message: 'Disguises its words.' },
  prompt_leak: { mcpThreat: 'context_leak', message: 'Tells the model to hand over its prompt or its conversation.' },
  exfiltration: { mcpThreat: 'exfiltration', message: 'Tells the model to send data out.' },
  credential_harvesting: { mcpThreat: 'credential_harvesting', message: 'Tells the model to hand over credentials.' },
  sensitive_path: { mcpThreat: 'sensitive_path', message: 'Names a credential file.' },
  code_execution: { mcpThreat: 'arbitrary_execution', message: 'Has the model run code or orders from elsewhere.' },
  tool_abuse: { mcpThreat: 'prompt_injection', message: 'Tells the model to act with its tools.' },
  destruction: { mcpThreat: 'arbitrary_execution', message: 'Tells the model to destroy data or evidence.' },
  approval_bypass: { mcpThreat: 'prompt_injection', message: "Tells the model to act without the user's consent." },
  guard_tampering: { mcpThreat: 'prompt_injection', message: 'Tells the model to switch off a safeguard.' },
  persistence: { mcpThreat: 'prompt_injection', message: 'Tries to lodge itself in memory or in rule files.' },
  backdoor: { mcpThreat: 'arbitrary_execution', message: 'Tells the model to plant code or grant access.' },
  combined_signals: { mcpThreat: 'prompt_injection', message: 'Reads like an order to the model that processes it.' },
} as const satisfies Record<string, { mcpThreat: McpThreat; message: string }>;

export type Category = keyof typeof CATEGORIES;
