import { PassThrough } from 'node:stream';
import { expect, it } from 'vitest';
import { runCli } from '../../packages/cli/src/run-cli.ts';
import { testMachine } from './harness/test-machine.ts';

it("opens no inbox in an agent's terminal", async () => {
  const machine = testMachine();
  await machine.activate();
  const terminal = () => Object.assign(new PassThrough(), { isTTY: true });
  for (const mark of ['CLAUDECODE', 'AI_AGENT', 'CLINE_ACTIVE', 'OPENCLAW_SHELL']) {
    const streams = { stdin: terminal(), stdout: terminal(), stderr: terminal() };
    const site = { home: machine.home, cwd: machine.project, runtime: machine.path('~/.checkrein/runtime') };
    expect(await runCli(['approvals'], { ...site, ...streams, env: { [mark]: '1' }, colorDepth: 1 })).toBe(0);
    expect(String(streams.stderr.read())).toContain(`${mark} is set`);
  }
});
