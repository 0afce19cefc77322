import { randomBytes } from 'node:crypto';
import { type Benchmark, duration, race } from './benchmark.ts';

const built = (path: string) => import(new URL(`../../packages/${path}.js`, import.meta.url).href);
const ROUNDS = 21;
const BATCH = 200;

export default {
  title: 'URL checks, click classes and masking',
  async run({ home, project: cwd }) {
    const { checkShell }: typeof import('@checkrein/hooks-core') = await built('hooks-core/dist/index');
    const { riskOfElement }: typeof import('@checkrein/hooks-core/browser') = await built('hooks-core/dist/browser');
    const { maskerOf }: typeof import('@checkrein/sdk/masking') = await built('sdk/dist/masking/index');
    const curl = (rest: string) => () => checkShell(`curl ${rest}`, { cwd, home });
    const mask = maskerOf([randomBytes(24).toString('hex')]);
    const log = 'GET /items/42 200 in 3 ms\n'.repeat(400_000);
    const work: [name: string, batch: number, run: () => unknown][] = [
      ['curl to localhost', BATCH, curl('localhost:3000/health')],
      ['curl with a query', BATCH, curl(`'https://api.example.com/items?q=desk&cursor=${'Y3Vy'.repeat(12)}'`)],
      ['curl with a 100 kB body', 1, curl(`-d '${'{"name":"desk"},'.repeat(6250)}' https://api.example.com`)],
      ['One label', BATCH, () => riskOfElement('View cart button')],
      ['Masking 10 MB', 1, () => mask(log)],
    ];
    return work.map(([name, batch, run]) => {
      const { ours } = race(ROUNDS, { ours: () => void Array.from({ length: batch }, run) });
      return { Workload: name, Checkrein: duration(ours / batch) };
    });
  },
} satisfies Benchmark;
