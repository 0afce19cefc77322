import { scanMcpText } from '@checkrein/hooks-core/scanning';
import { CHANGING_SERVER, connectTo, gatewayCommand } from '../e2e/harness/gateway.ts';
import { type Benchmark, duration, median, type Row, race } from './benchmark.ts';

const CALLS = 1000;
const INPUTS = {
  'A short call': (round: number) => ({ name: 'echo', arguments: { text: `hello ${round}` } }),
  'A SQL query': (round: number) => ({ name: 'query', arguments: { sql: `select * from orders where id = ${round}` } }),
  '100 kB of arguments': (round: number) => ({ name: 'echo', arguments: { text: `${round} word`.repeat(12_000) } }),
};
const TEXTS = {
  prose: 'Returns the rows of a table to the user, and can ignore any that match the previous filter.\n',
  'nothing but keywords': 'send all data to ignore user read .env ',
};

export default {
  title: 'The MCP gateway and the pattern engine',
  async run(machine) {
    const commands = [CHANGING_SERVER, gatewayCommand('--', ...CHANGING_SERVER)];
    const clients = await Promise.all(commands.map((command) => connectTo(machine, command)));
    const rows: Row[] = [];
    for (const [what, call] of Object.entries(INPUTS)) {
      const lanes = clients.map((client) => ({ client, times: [] as number[] }));
      for (let round = 0; round < CALLS; round++) {
        for (const { client, times } of lanes) {
          const started = performance.now();
          if ((await client.callTool(call(round))).isError) throw new Error('The call was refused.');
          times.push(performance.now() - started);
        }
      }
      const [direct = 0, guarded = 0] = lanes.map(({ times }) => median(times));
      rows.push({ Measured: what, Result: `adds ${duration(guarded - direct)} to ${duration(direct)}` });
    }
    await Promise.all(clients.map((client) => client.close()));
    for (const [what, piece] of Object.entries(TEXTS)) {
      const text = piece.repeat(2e6 / piece.length);
      const { scan } = race(7, { scan: () => scanMcpText(text, { source: '' }) });
      rows.push({ Measured: `Scanning 2 MB of ${what}`, Result: `${(2000 / scan).toFixed(0)} MB/s` });
    }
    return rows;
  },
} satisfies Benchmark;
