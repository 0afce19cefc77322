import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Step, startAnthropicModel, type ToolCall, type ToolResult } from './anthropic-model.ts';
import type { Machine } from './machine.ts';

const NATIVE_PACKAGE = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`;
const PROGRAM = fileURLToPath(new URL(`../../hosts/node_modules/${NATIVE_PACKAGE}/claude`, import.meta.url));

export const CLAUDE_CODE = { program: 'Claude Code', present: existsSync(PROGRAM), install: 'npm run hosts' };

export const bash = (command: string): ToolCall => ({ name: 'Bash', input: { command } });

/** The host itself must object to nothing. It refuses its bypass mode to root, who gets the tools approved instead. */
const PERMISSIONS =
  process.getuid?.() === 0
    ? ['--allowedTools', 'Bash,Read,Write,Edit', '--permission-mode', 'acceptEdits']
    : ['--permission-mode', 'bypassPermissions'];

/** Runs the real Claude Code, headless, through the steps, and returns each call's result as the model saw it. */
export async function runClaudeCode(machine: Machine, steps: Step[]): Promise<ToolResult[]> {
  const model = await startAnthropicModel(steps);
  try {
    const env = {
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: 'dummy-key',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    };
    const { status, stdout, stderr } = await machine.run([PROGRAM, '-p', 'Run the steps.', ...PERMISSIONS], { env });
    if (model.results().length !== steps.length) {
      throw new Error(`Claude Code exited ${status} after ${model.results().length} calls:\n${stdout}${stderr}`);
    }
    return model.results();
  } finally {
    model.close();
  }
}
