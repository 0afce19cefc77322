import { describe, expect, it } from 'vitest';
import { inTurn, type Rig, sessionRig } from '../../test/session-rig.ts';

type Script = (rig: Rig, at: number) => Promise<string>;

const cycle =
  (...steps: Script[]): Script =>
  (rig, at) =>
    steps[at % steps.length](rig, at);

async function delegate(rig: Rig, name: string): Promise<string> {
  const call = { tool_name: 'Agent', tool_input: { subagent_type: 'worker', prompt: name }, tool_use_id: name };
  const agent = { agent_id: name, agent_type: 'worker' };
  const answers = [await rig.send('PreToolUse', call)];
  await rig.send('SubagentStart', agent);
  answers.push(await rig.read('src/shared.ts', agent), await rig.write(`src/${name}.ts`, agent));
  answers.push(await rig.bash('npm test', 'ok', agent));
  await rig.send('SubagentStop', agent);
  await rig.send('PostToolUse', { ...call, tool_response: { status: 'completed', content: 'done' } });
  return answers.find((answer) => answer !== 'allow') ?? 'allow';
}

const WORK: Record<string, Script> = {
  'edit, test, edit, test': cycle(
    (rig, at) => rig.edit('src/a.ts', `value ${at}`, `value ${at + 2}`),
    (rig, at) => rig.bash('npm test', at % 6 === 5 ? 'all passed' : new Error('1 test failed')),
  ),
  'polling a build': (rig) => rig.bash('sleep 30 && gh pr checks 7', new Error('build pending')),
  'a formatter rewriting files': cycle(
    (rig) => rig.read('src/a.ts'),
    (rig, at) => rig.bash('npx prettier --write src/a.ts && gofmt -w src/a.ts', `${at} lines`, { session_id: 'other' }),
    (rig, at) => rig.use('Write', { file_path: `${rig.cwd}/src/a.ts`, content: `version ${at}` }),
  ),
  'reading docs, then installing': cycle(
    (rig, at) =>
      rig.use('WebFetch', { url: `https://docs.example.com/${at}?lang=en` }, { code: 200, result: 'Use it' }),
    (rig, at) => rig.bash(`npm install library-${at}`, 'added 1 package'),
  ),
  'fetching docs, git log, push, opening a PR': cycle(
    (rig, at) => rig.bash(`curl https://docs.example.com/${at}`, 'Rate limits give 429. '.repeat(200)),
    (rig) => rig.bash('git log', 'Author: A <a@example.com>\n'.repeat(20)),
    (rig) => rig.bash('git push origin topic'),
    (rig, at) => rig.bash(`gh pr create --title t --body "Change ${at}"`, `pull/${at}`),
  ),
  'searches that find nothing': (rig, at) => rig.bash(`grep -r name${at} src`, new Error('')),
  'searches with a tool that find nothing': (rig, at) => rig.use('Grep', { pattern: `name${at}` }, 'No matches'),
  'differing calls with no result': (rig, at) => rig.before('Bash', { command: `ls folder${at}` }),
  'a user who asks for the failing tests again and again': (rig, at) =>
    rig.bash('npm test', new Error('1 test failed'), { prompt_id: `${at >> 1}` }),
};

describe('everyday work under the default preset', () => {
  it.each(Object.entries(WORK))('meets no objection in 500 calls: %s', async (_, script) => {
    const rig = await sessionRig();
    expect(new Set(await inTurn(500, (at) => script(rig, at)))).toEqual(new Set(['allow']));
  });

  it('meets none with 30 sub-agents in turn, and 10 at once', async () => {
    const rig = await sessionRig();
    const together = (round: number) =>
      Promise.all([...Array(10).keys()].map((at) => delegate(rig, `r${round}-${at}`)));
    const answers = [await inTurn(30, (at) => delegate(rig, `task${at}`)), ...(await inTurn(10, together))];
    expect(new Set(answers.flat())).toEqual(new Set(['allow']));
  });

  it('never stops a repeated call that succeeds, or whose result is not told', async () => {
    const rig = await sessionRig();
    const passing = await inTurn(100, () => rig.bash('npm test', 'all passed'));
    const untold = await inTurn(100, () => rig.before('Bash', { command: 'npm test' }, { session_id: 'two' }));
    expect(new Set(passing)).toEqual(new Set(['allow', 'warn loop-repetition']));
    expect(untold.filter((answer) => answer !== 'allow')).toEqual(['warn loop-repetition']);
  });
});

const RUNAWAYS: [rule: string, stops: boolean, Script][] = [
  ['loop-repetition', true, (rig, at) => rig.bash('npm run build', new Error(`cannot find module (${at}.5s)`))],
  [
    'loop-ping-pong',
    true,
    cycle(
      (rig) => rig.edit('src/a.ts', 'let a', 'const a'),
      (rig) => rig.edit('src/a.ts', 'const a', 'let a'),
    ),
  ],
  ['loop-no-progress', true, (rig, at) => rig.bash(`npm install --try-${at}`, new Error('EACCES: denied'))],
  [
    'loop-no-progress',
    false,
    cycle(
      (rig, at) => rig.edit('src/a.ts', `value ${at}`, `value ${at + 2}`),
      (rig) => rig.bash('npm test', new Error('expected 1')),
    ),
  ],
  ['loop-divergence', true, (rig, at) => rig.bash(`make target${at}`, new Error(`no rule for target${at}`))],
  ['loop-shrinking', false, (rig, at) => rig.bash(`rg word${at}`, 'x'.repeat(Math.ceil(50_000 / 2 ** at)))],
];

describe('a runaway', () => {
  it.each(RUNAWAYS)('is warned of %s within 10 calls, and then stopped: %s', async (rule, stops, script) => {
    const rig = await sessionRig();
    const answers = await inTurn(14, (at) => script(rig, at));
    expect(answers.slice(0, 10).find((answer) => answer !== 'allow')).toBe(`warn ${rule}`);
    expect(answers.includes(`deny loop-stop ${rule}`)).toBe(stops);
    expect(await rig.bash('git status')).not.toMatch(/deny/);
  });

  it('is told by its calls alone on a host that gives them no id', async () => {
    const rig = await sessionRig();
    const call = { tool_name: 'run_shell_command', tool_input: { command: 'make' } };
    const answers = await inTurn(8, async (at) => {
      const answer = await rig.send('BeforeTool', call, 'gemini');
      const llmContent = `Output: broken\nExit Code: 2\nProcess Group PGID: ${at}`;
      await rig.send('AfterTool', { ...call, tool_response: { llmContent } }, 'gemini');
      return answer;
    });
    expect(answers.at(-1)).toMatch(/loop-stop/);
  });

  it('leaves a state of bounded size', async () => {
    const rig = await sessionRig();
    const sizeAfter = async (from: number) => {
      await inTurn(400, (at) => rig.write(`src/${from + at}.ts`));
      await inTurn(60, (at) => delegate(rig, `task${from + at}`));
      await rig.guard().watch.save();
      return (await rig.guard().records.states.find('session', 'one'))?.state.length ?? 0;
    };
    const first = await sizeAfter(1000);
    expect(await sizeAfter(2000)).toBeLessThan(first * 1.1);
  });
});
