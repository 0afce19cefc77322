import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Checkrein } from '@checkrein/sdk';
import { approverOn } from '../e2e/harness/governed.ts';
import { type Benchmark, duration, type Row } from './benchmark.ts';

const SIZES = [1000, 10_000];
const AT_ONCE = 50;
const CALL = {
  action_type: 'test',
  declared_goal: 'Run the tests',
  act: { kind: 'shell', command: 'npm test' },
} as const;

export default {
  title: "Streaming a daemon's whole ledger to a loopback receiver",
  async run(machine) {
    const receiver = createServer((request, response) => request.resume().on('end', () => response.end()));
    await once(receiver.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
    const agent = new Checkrein({ home: machine.home, env: {} });
    const rows: Row[] = [];
    let written = 0;
    for (const size of SIZES) {
      for (; written < size; written += AT_ONCE)
        await Promise.all(Array.from({ length: AT_ONCE }, () => agent.guard(CALL)));
      const { ledger } = approverOn(machine);
      // An export signs the chain, which the stream would otherwise wait for.
      await ledger.export();
      const started = performance.now();
      await ledger.setStream({ url });
      while (((await ledger.stream()).stream?.delivered ?? 0) < size) await sleep(50);
      const elapsed = performance.now() - started;
      rows.push({ Entries: String(size), Total: duration(elapsed), 'For each': duration(elapsed / size) });
      await ledger.endStream();
    }
    receiver.close();
    return rows;
  },
} satisfies Benchmark;
