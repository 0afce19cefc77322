import { assumedWorld, judge } from '@checkrein/hooks-core';
import { readLockfile } from '@checkrein/hooks-core/dependencies';
import { slopcheck } from '@checkrein/hooks-core/slopcheck';
import { type Benchmark, duration, median } from './benchmark.ts';

const PLACE = { cwd: '/home/dev/shop', home: '/home/dev' };
const names = (count: number) => Array.from({ length: count }, (_, at) => `package-number-${at}`);

const LOCKFILES: Record<string, (count: number) => string> = {
  'package-lock.json': (count) => {
    const entry = { version: '1.0.0', resolved: 'https://registry.npmjs.org/a/-/a-1.0.0.tgz' };
    return JSON.stringify(
      { packages: Object.fromEntries(names(count).map((name) => [`node_modules/${name}`, entry])) },
      null,
      2,
    );
  },
  'pnpm-lock.yaml': (count) =>
    `lockfileVersion: '9.0'\npackages:\n${names(count)
      .map((name) => `  ${name}@1.0.0:\n    resolution: {integrity: x}\n`)
      .join('\n')}`,
  'uv.lock': (count) =>
    names(count)
      .map(
        (name) => `[[package]]\nname = "${name}"\nversion = "1.0"\nsource = { registry = "https://pypi.org/simple" }\n`,
      )
      .join('\n'),
};

async function timed(rounds: number, work: () => Promise<unknown>): Promise<string> {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const started = performance.now();
    await work();
    times.push(performance.now() - started);
  }
  return duration(median(times));
}

function check(command: string) {
  const call = { agent: '', session: '', cwd: PLACE.cwd, tool: 'shell', action: { kind: 'shell', command } } as const;
  return slopcheck(judge(call, { world: assumedWorld(PLACE) }), { variables: {}, lookUp: async () => 'present' });
}

export default {
  title: 'Slopcheck and lockfiles, without the disk and the network',
  async run() {
    const rows = [
      { Work: 'Install a well-known package', Median: await timed(501, () => check('npm install react')) },
      { Work: 'Install an unfamiliar package', Median: await timed(501, () => check('npm install package-number-0')) },
      {
        Work: 'Install 200 unfamiliar packages',
        Median: await timed(11, () => check(`npm i ${names(200).join(' ')}`)),
      },
    ];
    for (const [file, write] of Object.entries(LOCKFILES)) {
      for (const count of [500, 50_000]) {
        const [path, text] = [`${PLACE.cwd}/${file}`, write(count)];
        const surroundings = {
          ...PLACE,
          variables: {},
          read: (wanted: string) => (wanted === path ? text : undefined),
        };
        rows.push({
          Work: `Read ${file}, ${count} packages`,
          Median: await timed(5, () => readLockfile(path, surroundings)),
        });
      }
    }
    return rows;
  },
} satisfies Benchmark;
