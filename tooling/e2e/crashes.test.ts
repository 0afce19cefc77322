// The runner is `runGoverned` around a child, so this covers an agent too. A proxy picks the moment of each kill.
import { text } from 'node:stream/consumers';
import { readDaemonFile, stateLayout } from '@checkrein/sdk/local';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { approverOn, effectOn, effectsOn, HOLDING_POLICY, startRunner } from './harness/governed.ts';
import { serveOnLoopback } from './harness/loopback.ts';
import { CLI, Machine } from './harness/machine.ts';

const machine = new Machine();
const daemon = () => readDaemonFile(stateLayout(machine.home));

beforeAll(async () => {
  machine.write('.checkrein.yaml', HOLDING_POLICY);
  await machine.cli('daemon', 'start');
});
afterAll(() => machine.close());

const STEPS = { guard: /\/guard\?/, wait: /\/wait\?/, claim: /\/act_[^/]+$/, outcome: /\/outcome$/ };
const MOMENTS = [...Object.keys(STEPS).flatMap((step) => [`before ${step}`, `after ${step}`]), 'during the effect'];

async function killDaemon() {
  const { pid } = daemon();
  process.kill(pid, 'SIGKILL');
  await vi.waitFor(async () => {
    await approverOn(machine).overview.health();
    expect(daemon().pid).not.toBe(pid);
  }, 30_000);
}

/** Runs one command and kills the victim at the moment. Approves the first request that it sees. */
async function crash(victim: string, moment: string, agent: string, argv: string[]) {
  let hasStruck = false;
  async function strikes(now: string) {
    if (hasStruck || now !== moment) return false;
    hasStruck = true;
    await (victim === 'daemon' ? killDaemon() : runner.child.kill('SIGKILL') && runner.status);
    return true;
  }
  const proxy = await serveOnLoopback(async (request, response) => {
    const { method, url } = request;
    const body = (await text(request)) || undefined;
    const step = Object.keys(STEPS).find((name) => STEPS[name].test(url));
    if (await strikes(`before ${step}`)) return response.destroy();
    const approve = () => approverOn(machine).approvals.answer(url.split('/')[3], { decision: 'allow' });
    if (step === 'wait') await approve().catch(() => {}); // a second wait finds it approved
    const left = new AbortController();
    response.on('close', () => left.abort());
    try {
      const reply = await fetch(daemon().url + url, {
        method,
        body,
        headers: { 'x-api-key': daemon().key },
        signal: left.signal,
      });
      if (await strikes(`after ${step}`)) return response.destroy();
      response.writeHead(reply.status).flushHeaders();
      response.end(await reply.text());
    } catch {
      response.destroy();
    }
  });
  onTestFinished(proxy.close);
  const runner = startRunner(machine, argv, {
    CHECKREIN_URL: proxy.url,
    CHECKREIN_API_KEY: 'swapped',
    CHECKREIN_AGENT_ID: agent,
  });
  void runner.printed(/^started/m).then(
    async () => {
      await strikes('during the effect');
      runner.child.stdin.end('\n');
    },
    () => {},
  ); // most never get that far
  const status = await runner.status;
  expect(hasStruck, runner.output()).toBe(true);
  return status;
}

const cases = (file: string, moments: string[]) =>
  ['runner', 'daemon'].flatMap((victim) => moments.map((moment) => ({ file, victim, moment })));

it.each([...cases('held', MOMENTS), ...cases('passing', ['after guard', 'during the effect', 'before outcome'])])(
  'a $file command whose $victim is killed $moment has one effect at most, and no unseen success',
  async ({ file: kind, victim, moment }) => {
    const file = `${kind}-${victim}-${moment.replaceAll(' ', '-')}`;
    const argv = effectOn(file, 'echo started; read line || true');
    const status = await crash(victim, moment, file, argv);
    const { actions } = await approverOn(machine).actions.list({ agent_id: file });

    const hasRun = /effect|outcome/.test(moment) || (victim === 'daemon' && moment.endsWith('wait'));
    const wasReported = hasRun && (victim === 'daemon' || moment === 'after outcome');
    expect(effectsOn(machine, file)).toBe(Number(hasRun));
    expect(actions.filter((action) => action.status === 'completed')).toHaveLength(Number(wasReported));
    expect(status === 0).toBe(hasRun && victim === 'daemon');
    if (kind === 'passing') return;

    // The one approval serves a rerun only if no claim has spent it.
    const isUnspent = actions.some((action) => action.approved_by && !action.execution_claimed_at);
    const rerun = await machine.run([process.execPath, CLI, 'run', '--no-wait', '--', ...argv], {
      env: { CHECKREIN_AGENT_ID: file },
    });
    expect(rerun.status).toBe(isUnspent ? 0 : 75);
    expect(effectsOn(machine, file)).toBe(Number(hasRun || isUnspent));
  },
);
