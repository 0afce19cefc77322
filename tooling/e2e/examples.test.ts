// The examples run as a user runs them: the real frameworks, the built SDK, and a scripted model.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { ANTHROPIC_MESSAGES } from './harness/anthropic-model.ts';
import { OPENAI_RESPONSES } from './harness/openai-models.ts';
import { optionalSuite } from './harness/optional-suite.ts';
import { startModel } from './harness/scripted-model.ts';
import { testMachine } from './harness/test-machine.ts';

const EXAMPLES = fileURLToPath(new URL('../../examples', import.meta.url));
const FRAMEWORKS = {
  program: 'The agent frameworks',
  present: existsSync(`${EXAMPLES}/node_modules`),
  install: 'npm run hosts',
};
const { resolve } = createRequire(import.meta.url);

const QUIET = { OPENAI_AGENTS_DISABLE_TRACING: '1', CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
const AGENTS = [
  { file: 'vercel-ai.ts', name: 'refund', protocol: ANTHROPIC_MESSAGES, vendor: 'ANTHROPIC', path: '/v1' },
  { file: 'openai-agents.ts', name: 'refund', protocol: OPENAI_RESPONSES, vendor: 'OPENAI', path: '/v1' },
  { file: 'claude-agent.ts', name: 'mcp__shop__refund', protocol: ANTHROPIC_MESSAGES, vendor: 'ANTHROPIC', path: '' },
];

async function runAgent({ file, name, protocol, vendor, path }, answer: string) {
  const model = await startModel(
    protocol,
    [40, 250, 9000].map((amount) => ({ name, input: { order: 'A-1', amount } })),
  );
  onTestFinished(model.close);
  const env = { ...QUIET, [`${vendor}_BASE_URL`]: model.url + path, [`${vendor}_API_KEY`]: 'dummy-key' };
  const argv = [process.execPath, '--import', resolve('tsx'), `${EXAMPLES}/${file}`];
  const { status, stdout, stderr } = await testMachine().run(argv, { env, input: answer });
  expect(status, stderr).toBe(0);
  return { printed: stdout.trim().split('\n'), told: model.results().map(({ text }) => text) };
}

optionalSuite('the examples', FRAMEWORKS, () => {
  it.each(AGENTS)('$file refunds a small sum, and tells the model why it refused the others', async (agent) => {
    const { printed, told } = await runAgent(agent, 'n\n');
    expect(printed).toEqual(['Refunded 40 on A-1', 'done']);
    expect(told).toEqual(
      ['Refunded 40.', 'A person denied', 'Only the finance team'].map((text) => expect.stringContaining(text)),
    );
  });

  it('refunds a large sum once a person allows it', async () => {
    const { printed } = await runAgent(AGENTS[0], 'y\n');
    expect(printed).toEqual(['Refunded 40 on A-1', 'Refunded 250 on A-1', 'done']);
  });

  it("agree with the SDK's built types", async () => {
    const { status, stdout } = await testMachine().run([
      process.execPath,
      resolve('typescript/bin/tsc'),
      '-p',
      EXAMPLES,
    ]);
    expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
  });
});
