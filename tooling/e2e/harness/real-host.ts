import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Machine } from './machine.ts';
import type { Argv } from './process.ts';
import { type ModelProtocol, type Step, startModel, type ToolCall, type ToolResult } from './scripted-model.ts';

/** An agent host from npm, and how to run it headless. */
export interface RealHost {
  /** The id that `activate --host` takes. */
  id: string;
  name: string;
  /** The file that starts it. */
  program: string;
  protocol: ModelProtocol;
  /** The user's own config files, by path, as people keep them: with comments wherever the host reads those. */
  config: Record<string, string>;
  shell(command: string): ToolCall;
  /** A run against the model at `url`, in which the host itself objects to nothing. */
  launch(url: string, machine: Machine): { argv: Argv; env: Record<string, string> };
}

/** A file of an installed host's package. */
export const hostFile = (path: string): string =>
  fileURLToPath(new URL(`../../hosts/node_modules/${path}`, import.meta.url));

export const requirementOf = ({ name, program }: RealHost) => ({
  program: name,
  present: existsSync(program),
  install: 'npm run hosts',
});

/** Runs the host through the steps, and returns each call's result as the model saw it. */
export async function runHost(host: RealHost, machine: Machine, steps: Step[]): Promise<ToolResult[]> {
  const model = await startModel(host.protocol, steps);
  try {
    const { argv, env } = host.launch(model.url, machine);
    const { status, stdout, stderr } = await machine.run(argv, { env, timeoutMs: 170_000 });
    // Killed at the time limit, it has no exit code.
    if (status === null || model.results().length !== steps.length) {
      throw new Error(`${host.name} exited ${status} after ${model.results().length} calls:\n${stdout}${stderr}`);
    }
    return model.results();
  } finally {
    model.close();
  }
}
