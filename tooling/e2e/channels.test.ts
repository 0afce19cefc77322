import { expect, it, onTestFinished } from 'vitest';
import { Feishu } from '../../packages/control-plane/test/chat/feishu.ts';
import { eventually, showing } from '../../packages/control-plane/test/chat/rig.ts';
import { Slack } from '../../packages/control-plane/test/chat/slack.ts';
import { Telegram } from '../../packages/control-plane/test/chat/telegram.ts';
import { makeCertificates } from '../../packages/sdk/test/certificates.ts';
import { callHook, installedHook, shellPayload } from './harness/claude-hook.ts';
import { CLI } from './harness/machine.ts';
import { testMachine } from './harness/test-machine.ts';

const PUSH = 'git push --force origin topic';

async function add(machine, service, ...flags: string[]) {
  onTestFinished(() => service.close());
  // As an editor on Windows would save them.
  const input = `\uFEFF${Object.values(service.credentials).join('\r\n')}\r\n`;
  return machine.run([process.execPath, CLI, 'channels', 'add', service.kind, '--api-url', service.url, ...flags], {
    input,
  });
}

it('a held hook is answered from any chat, and every chat shows the answer, also after a restart', async () => {
  const { leaf, caFile, remove } = makeCertificates();
  onTestFinished(remove);
  const machine = testMachine();
  machine.env.NODE_EXTRA_CA_CERTS = caFile;
  await machine.activate();
  const services = await Promise.all([new Telegram(), new Slack(), new Feishu()].map((service) => service.start(leaf)));
  for (const service of services) {
    const { direct, ada } = service.ids;
    const added = await add(machine, service, '--chat', direct, '--user', `${ada}=Ada`, '--inbox');
    expect(added).toMatchObject({ status: 0, stdout: expect.stringContaining('A test message was sent') });
  }
  const [, slack, feishu] = services;
  const everywhere = (text: string) => Promise.all(services.map((service) => showing(service, text)));

  const held = callHook(machine, shellPayload(machine, PUSH));
  const [, onSlack] = await everywhere(PUSH);
  slack.press(slack.ids.ada, onSlack, 0);
  expect((await held).answer).toBe('pass');
  await everywhere('Answered by: Ada');
  expect((await machine.cli('log')).stdout).toMatch(/approved .*by Ada/);

  const interrupted = callHook(machine, shellPayload(machine, `${PUSH}-2`));
  const [, , onFeishu] = await everywhere(`${PUSH}-2`);
  await machine.cli('daemon', 'stop');
  expect((await interrupted).answer).toBe('deny');
  feishu.press(feishu.ids.ada, onFeishu, 1);
  await machine.cli('daemon', 'start');
  await everywhere('Denied');
  expect(services.map(({ shown, violations }) => [shown.length, violations])).toEqual(Array(3).fill([3, []]));
});

it('channels add warns of the host prompt and invites a person, who then hears of finishes and loops', async () => {
  const machine = testMachine();
  await machine.activate();
  const service = await new Telegram().start();
  const { stdout } = await add(machine, service, '--alerts', 'finished,loop');
  expect(stdout).toContain('those asks never reach a channel');
  service.say(service.ids.ada, /\/link \w+/.exec(stdout)[0]);
  await showing(service, 'You may now answer');
  await eventually(async () => expect((await machine.cli('channels')).stdout).toMatch(/ready.*User 11/s));

  const event = (hook_event_name: string, fields = {}) =>
    machine.run(installedHook(machine, hook_event_name), {
      input: shellPayload(machine, 'npm test', { session_id: 'nightly', hook_event_name, ...fields }),
    });
  for (let call = 0; call < 5; call++) {
    await event('PreToolUse', { tool_use_id: `call-${call}` });
    await event('PostToolUseFailure', { tool_use_id: `call-${call}`, error: 'Exit code 1' });
  }
  expect(await event('Stop')).toMatchObject({ status: 0, stdout: '' });
  await event('SessionEnd');
  await showing(service, 'in a loop');
  expect(service.shown.filter(({ text }) => text.includes('has finished'))).toHaveLength(1);

  const changed = await machine.cli('channels', 'set', 'telegram', '--remove-user', 'User 11', '--json');
  expect(JSON.parse(changed.stdout).channel).toMatchObject({ users: [], state: 'unlinked' });
  expect(await machine.cli('channels', 'remove', 'telegram')).toMatchObject({ status: 0 });
  await eventually(() => expect(service.listeners).toBe(0));
});
