import { type Benchmark, duration, median, type Row } from './benchmark.ts';

const built = (name: string) => import(new URL(`../../packages/hooks-core/dist/${name}.js`, import.meta.url).href);
const SESSIONS = 21;
const MARKS = [10, 10_000];
/** So many calls before each mark are timed. */
const SPAN = 9;

export default {
  title: 'What the session guards add to a call',
  async run({ home, project: cwd }) {
    const { assumedWorld, judge }: typeof import('@checkrein/hooks-core') = await built('index');
    const core: typeof import('@checkrein/hooks-core/session') = await built('session');
    const world = assumedWorld({ cwd, home });
    const guards = new core.SessionGuards();
    const today = core.newAccount();
    const marks = MARKS.map((mark) => ({ mark, before: [] as number[], after: [] as number[] }));
    for (let session = 0; session < SESSIONS; session++) {
      for (let at = 1; at <= Math.max(...MARKS); at++) {
        const edit = { kind: 'edit', path: `${cwd}/src/${at}.ts`, before: 'let a', after: 'const a' } as const;
        const action = at % 2 ? edit : ({ kind: 'shell', command: `npm test -- case${at}` } as const);
        const call = { agent: 'bench', session: `${session}`, cwd, tool: action.kind, action };
        const judged = judge(call, { world });
        const [now, callId, started] = [Date.now(), `${at}`, performance.now()];
        guards.check(
          call,
          judged,
          { world, policy: [], now, callId },
          { state: guards.stateOf(call.session, now), today },
        );
        const checked = performance.now();
        const result = core.toolResult(`${at} passed\n`.repeat(20));
        guards.note(guards.stateOf(call.session, now), { kind: 'result', callId, result }, now);
        guards.settle();
        const timed = marks.find(({ mark }) => at <= mark && at > mark - SPAN);
        timed?.before.push(checked - started);
        timed?.after.push(performance.now() - checked);
      }
    }
    return marks.map(
      ({ mark, before, after }): Row => ({
        Call: mark.toLocaleString('en-US'),
        'Before the reply': duration(median(before)),
        'After it, with the result': duration(median(after)),
      }),
    );
  },
} satisfies Benchmark;
