import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Checkrein } from '@checkrein/sdk';
import { type Benchmark, duration, median } from './benchmark.ts';

const ROUNDS = 21;
const COMMANDS = { Small: '', '8 kB': ` -o ${'note,'.repeat(1600)}` };

export default {
  title: 'Chat on loopback: from a call to its message, and from the button to the call running',
  async run(machine) {
    const agent = new Checkrein({ home: machine.home, env: {} });
    const admin = new Checkrein({ home: machine.home, env: {}, key: machine.read('~/.checkrein/admin.key') });
    const rows = [];
    for (const Service of ['Telegram', 'Slack', 'Feishu']) {
      // The tests' stand-ins have no types.
      const standIns = await import(`../../packages/control-plane/test/chat/${Service.toLowerCase()}.ts`);
      const service = await new standIns[Service]().start();
      const { kind, credentials, url: api_url, ids } = service;
      const users = [{ id: ids.ada }];
      const { channel } = await admin.channels.create({ kind, credentials, api_url, chat: ids.direct, users });
      while (service.listeners === 0) await sleep(10);
      for (const [Call, more] of Object.entries(COMMANDS)) {
        const shown: number[] = [];
        const resumed: number[] = [];
        for (let round = 0; round < ROUNDS; round++) {
          const [place, asked] = [service.shown.length, performance.now()];
          const command = `git push --force origin ${kind}-${round}${more}`;
          const running = agent.runGoverned({ kind: 'shell', command }, () => performance.now());
          while (service.shown.length === place) await sleep(1);
          shown.push(performance.now() - asked);
          await sleep(30);
          const pressed = performance.now();
          service.press(ids.ada, service.shown[place] ?? assert.fail(), 0);
          resumed.push((await running) - pressed);
        }
        rows.push({ Service, Call, Shown: duration(median(shown)), Running: duration(median(resumed)) });
      }
      await admin.channels.delete(channel.id);
      service.close();
    }
    return rows;
  },
} satisfies Benchmark;
