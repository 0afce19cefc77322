// Runs every `*.bench.ts` beside this file, or those named as arguments, and prints Markdown tables.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Machine } from '../e2e/harness/machine.ts';
import type { Benchmark, Row } from './benchmark.ts';

const SUFFIX = '.bench.ts';

function table(rows: Row[]): string {
  const columns = Object.keys(rows[0] ?? {});
  const lines = [columns, columns.map(() => '---'), ...rows.map(Object.values)];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const all = readdirSync(new URL('.', import.meta.url)).flatMap((file) =>
  file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : [],
);
const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`);
  process.exit(2);
}

async function runHere(name: string): Promise<void> {
  const machine = new Machine();
  process.env.HOME = machine.home; // a peer that runs in this process must not read the real user's config
  try {
    const benchmark: Benchmark = (await import(`./${name}${SUFFIX}`)).default;
    await machine.activate();
    console.log(`\n## ${benchmark.title}\n\n${table(await benchmark.run(machine))}`);
  } finally {
    await machine.close();
  }
}

const [only] = chosen;
if (only && chosen.length === 1) await runHere(only);
else {
  console.log(
    `${cpus().length} cores of ${cpus()[0]?.model}, ${process.platform} ${process.arch}, Node ${process.version}`,
  );
  // A process that an earlier benchmark has grown spawns slowly, which would add to every time taken.
  const self = [...process.execArgv, fileURLToPath(import.meta.url)];
  for (const name of chosen.length > 0 ? chosen : all)
    execFileSync(process.execPath, [...self, name], { stdio: 'inherit' });
}
