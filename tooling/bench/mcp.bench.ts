import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { MCP_OPENING } from '../build/mcp-opening.ts';
import { CLI } from '../e2e/harness/machine.ts';
import { type Benchmark, duration, race } from './benchmark.ts';

const EMPTY = fileURLToPath(new URL('empty-mcp-server.mjs', import.meta.url));
const ROUNDS = 21;

export default {
  title: 'The MCP server, spawn to the answer to tools/list and exit',
  async run(machine) {
    const outfile = machine.path('~/empty.cjs');
    buildSync({ entryPoints: [EMPTY], outfile, bundle: true, minify: true, platform: 'node' });
    const list =
      (...args: string[]) =>
      () => {
        const answers = execFileSync(process.execPath, args, {
          cwd: machine.project,
          env: machine.env,
          input: MCP_OPENING,
        });
        if (!answers.includes('"tools":[')) throw new Error(`${args} listed no tools`);
      };
    const times = race(ROUNDS, {
      'checkrein-mcp': list(join(dirname(CLI), 'mcp.js')),
      'checkrein mcp': list(CLI, 'mcp'),
      'Empty server': list(EMPTY),
      'Empty server, bundled': list(outfile),
    });
    return Object.entries(times).map(([Server, time]) => ({
      Server,
      Time: duration(time),
      'Against the bundled empty server': `${(time / times['Empty server, bundled']).toFixed(2)}x`,
    }));
  },
} satisfies Benchmark;
