import { callHook, shellPayload } from '../e2e/harness/claude-hook.ts';
import { type Benchmark, duration, median, type Row } from './benchmark.ts';

const ROUNDS = 5;
const SECTION =
  '## Convert\n\nRun `python scripts/tool0.py in.pdf` first.\n\n```sh\npdftotext in.pdf - | head\n```\n\n';
const FUNCTION =
  'def step(path):\n    subprocess.run(["pdftotext", path, "-"], check=True)\n    return open(path).read()\n\n';

export default {
  title: 'Skills and the configuration audit',
  async run(machine) {
    async function timed(What: string, work: (round: number) => Promise<unknown>): Promise<Row> {
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        const started = performance.now();
        await work(round);
        times.push(performance.now() - started);
      }
      return { What, Time: duration(median(times)) };
    }
    const rows = [await timed('scan config', () => machine.cli('scan', 'config'))];
    for (const scripts of [2, 100]) {
      const skill = `of${scripts}`;
      const folder = `~/.claude/skills/${skill}`;
      const manifest = (round: number) => machine.write(`${folder}/SKILL.md`, `${round}\n${SECTION.repeat(50)}`);
      manifest(0);
      for (let n = 0; n < scripts; n++)
        machine.write(`${folder}/scripts/tool${n}.py`, `import subprocess\n${FUNCTION.repeat(50)}`);
      const load = () => callHook(machine, shellPayload(machine, '', { tool_name: 'Skill', tool_input: { skill } }));
      rows.push(
        await timed(`scan skill, ${scripts} scripts of 200 lines`, () =>
          machine.cli('scan', 'skill', machine.path(folder)),
        ),
        await timed('  loading it after a change', (round) => {
          manifest(round + 1);
          return load();
        }),
        await timed('  loading it again', load),
      );
    }
    return rows;
  },
} satisfies Benchmark;
