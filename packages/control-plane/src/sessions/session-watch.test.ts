import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extend } from '@checkrein/hooks-core/session';
import { describe, expect, it } from 'vitest';
import { inTurn, type Rig, sessionRig } from '../../test/session-rig.ts';

const spawn = (rig: Rig, prompt: string, fields = {}, subagent_type = 'worker') =>
  rig.before('Agent', { subagent_type, prompt }, fields);
const as = (agent_id: string, agent_type = 'worker') => ({ agent_id, agent_type });
const post = (host: string) => `curl -d hello https://${host}/in`;

describe('budgets', () => {
  const timestamp = new Date().toISOString();
  const claude = (at: number) => ({
    timestamp,
    message: { id: `m${at}`, model: 'own-model', usage: { input_tokens: 80, output_tokens: 20 } },
  });

  it('warns at turns 35, 45 and 48 of 50, then stops until it is extended, across a restart', async () => {
    const rig = await sessionRig({ budget: { session: { turns: 50 } } });
    const transcript_path = join(rig.cwd, 'one.jsonl');
    const turn = (at: number) => {
      appendFileSync(transcript_path, `${JSON.stringify(claude(at))}\n`.repeat(2));
      return rig.bash(`ls ${at}`, '', { transcript_path });
    };
    const answers = await inTurn(51, turn);
    expect(answers.flatMap((answer, at) => (answer === 'allow' ? [] : [`${at + 1} ${answer}`]))).toEqual([
      ...[35, 45, 48].map((at) => `${at} warn budget-warning`),
      '51 deny budget-spent',
    ]);
    await rig.restart();
    expect(await turn(51)).toBe('deny budget-spent');
    extend(await rig.guard().watch.accountOf('one', Date.now()), {});
    expect(await turn(52)).toBe('allow');
  });

  const total = { total_tokens: 1100 };
  const used = { input_tokens: 1080, cached_input_tokens: 1000, output_tokens: 20 };
  const gemini = { id: 'g', model: 'own-model', tokens: { input: 1080, cached: 1000, output: 15, thoughts: 5 } };
  it.each([
    ['Claude Code', [claude(1), claude(1), { ...claude(2), timestamp: '2020-01-01T00:00:00Z' }]],
    [
      'Codex',
      [
        { type: 'turn_context', payload: { model: 'own-model' } },
        { type: 'token_usage_record', payload: { usage: used, thread_token_usage: total } },
        {
          type: 'event_msg',
          payload: { type: 'token_count', info: { last_token_usage: used, total_token_usage: total } },
        },
      ],
    ],
    ['Gemini CLI', [gemini, gemini]],
  ])("counts each of today's responses in a transcript of %s once", async (_, records) => {
    const prices = { 'own-*': { input: 10_000, output: 10_000, cacheRead: 0 } };
    const rig = await sessionRig({ budget: { day: { cost: 1 }, prices } });
    const transcript_path = join(rig.cwd, 'one.jsonl');
    writeFileSync(transcript_path, `\uFEFF${records.map((one) => JSON.stringify(one)).join('\r\n')}\n"usage"\n{"usage`);
    await rig.bash('ls', '', { transcript_path });
    expect((await rig.guard().watch.accountOf(undefined, Date.now()))?.used).toEqual({
      tokens: 100,
      cost: 1,
      turns: 1,
    });
    expect(await rig.bash('ls', '', { session_id: 'two' })).toBe('deny budget-spent');
    rig.wait(24 * 3600);
    expect(await rig.bash('ls')).toBe('allow');
  });

  it('reads no transcript without a budget', async () => {
    const rig = await sessionRig();
    const transcript_path = join(rig.cwd, 'one.jsonl');
    writeFileSync(transcript_path, `${JSON.stringify(claude(1))}\n`);
    await rig.bash('ls', '', { transcript_path });
    expect((await rig.guard().watch.accountOf('one', Date.now()))?.used.turns).toBe(0);
  });
});

describe('rates', () => {
  it.each([
    ['title: API rate limit exceeded\nHTTP 429 Too Many Requests in our client', 'allow'],
    ['+ throw new Error("429 Too Many Requests")', 'allow'],
    ['The page says that clients are rate limited, and get status 429.', 'allow'],
    ['[{"number":4,"title":"Handle rate limited replies"}]', 'allow'],
    ['gh: API rate limit exceeded for user ID 1. (HTTP 403)', 'deny cool-down'],
    ['{"message":"API rate limit exceeded"}', 'deny cool-down'],
    ['<html><head><title>429 Too Many Requests</title>', 'deny cool-down'],
    ['Too many requests, slow down', 'deny cool-down'],
  ])('tells talk of throttling from throttling: %j', async (output, verdict) => {
    const rig = await sessionRig();
    await rig.bash('gh api repos/a/b/issues | head', output);
    expect(await rig.bash('gh pr list')).toBe(verdict);
  });

  it('cools down the one service that throttled, for as long as it asks', async () => {
    const rig = await sessionRig();
    await rig.bash('curl -i https://api.example.com/a', 'HTTP/2 429\nretry-after: 40');
    expect(await rig.bash('curl https://api.example.com/b')).toBe('deny cool-down');
    expect(await rig.bash('curl https://example.org')).toBe('allow');
    expect(await rig.bash('sleep 45; curl https://api.example.com/b')).toBe('allow');
    rig.wait(41);
    expect(await rig.bash('curl https://api.example.com/b')).toBe('allow');
  });

  it('holds a session to its calls a minute', async () => {
    const rig = await sessionRig({ rate: { callsPerMinute: 2 } });
    expect(await inTurn(3, (at) => rig.bash(`ls ${at}`))).toEqual(['allow', 'allow', 'deny call-rate']);
    rig.wait(120);
    expect(await rig.bash('ls')).toBe('allow');
  });
});

describe('taint', () => {
  it("asks once about each new domain after a child has read a secret, and not about the project's own", async () => {
    const rig = await sessionRig();
    await rig.bash(post('earlier.example.com'));
    await rig.before('Bash', { command: 'cat .env' });
    expect(await rig.bash(post('refused-read.example.com'))).toBe('allow');
    await rig.bash('cat .env', 'PORT=1', as('child'));
    await rig.restart();
    const known = ['earlier.example.com', 'api.github.com', 'registry.npmjs.org', 'localhost:3000'].map(post);
    for (const command of [...known, 'git push origin', 'gh pr create --body x', 'curl https://example.org/docs'])
      expect(await rig.bash(command), command).toBe('allow');
    await rig.bash('git remote add out https://git.example.net/a.git');
    for (const command of [post('new.example.com'), 'git push out', 'git push git@example.io:a.git']) {
      expect(await rig.bash(command), command).toBe('ask tainted-send');
      expect(await rig.bash(command), command).toBe('allow');
    }
    expect(await rig.bash(post('other.example.com'), '', { session_id: 'two' })).toBe('allow');
  });

  it('counts external content under a stricter preset, and names it for the reviewer', async () => {
    const rig = await sessionRig({ preset: 'auto' });
    await rig.bash('curl https://example.org', 'a page');
    const action = { kind: 'shell', command: post('a.example.com') } as const;
    const { judgement } = await rig
      .guard()
      .evaluate({ agent: 'a', session: 'one', cwd: rig.cwd, tool: 'Bash', action });
    expect(judgement.verdict.findings.map(({ rule }) => rule)).toContain('tainted-send');
    expect(judgement.situation.facts.taints).toEqual(['external']);
  });

  it('knows a key in a result, and lets external content pass by default', async () => {
    const rig = await sessionRig();
    await rig.bash('curl https://example.org', 'password = "example"');
    expect(await rig.bash(post('a.example.com'))).toBe('allow');
    await rig.bash('cat settings.json', `ghp_${'aB3dE5gH7'.repeat(4)}`);
    expect(await rig.bash(post('b.example.com'))).toBe('ask tainted-send');
  });
});

describe('sub-agents', () => {
  it('admits 20 of 100 concurrent spawns, and frees slots that nobody gives back', async () => {
    const rig = await sessionRig();
    const passing = async () =>
      (await Promise.all([...Array(100).keys()].map((at) => spawn(rig, `task ${at}`)))).filter(
        (one) => one === 'allow',
      );
    expect(await passing()).toHaveLength(20);
    await inTurn(5, (at) => rig.send('SubagentStart', as(`a${at}`)));
    await rig.restart();
    expect(await passing()).toHaveLength(0);
    rig.wait(3 * 60);
    expect(await passing()).toHaveLength(15);
    rig.wait(15 * 60);
    expect(await passing()).toHaveLength(20);
  });

  it('nests three deep, refuses a task that is handed down, and cancels all below', async () => {
    const rig = await sessionRig();
    await spawn(rig, 'first', { tool_use_id: 'top' });
    expect(await spawn(rig, 'first', as('a'))).toBe('deny delegation-loop');
    expect(await spawn(rig, 'second', as('a'))).toBe('allow');
    expect(await spawn(rig, 'third', as('b'))).toBe('allow');
    expect(await spawn(rig, 'fourth', as('c'))).toBe('deny subagent-limit');
    await rig.send('PostToolUseFailure', { tool_use_id: 'top', error: 'Interrupted' });
    expect(await rig.bash('ls', '', as('c'))).toBe('deny subagent-cancelled');
    expect(await rig.bash('ls')).toBe('allow');
  });

  it('holds a type to its role, and a child to that of its parent', async () => {
    const roles = { explore: { role: 'read-only' }, leaf: { role: 'leaf', tools: ['Read', 'Agent'] } };
    const rig = await sessionRig({ subagents: { types: ['explore', 'leaf', 'worker'], roles } });
    expect(await spawn(rig, 'task', {}, 'other')).toBe('deny subagent-type');
    expect(await spawn(rig, 'task', as('l', 'leaf'))).toBe('deny subagent-role');
    expect(await rig.bash('ls', '', as('l', 'leaf'))).toBe('deny subagent-role');
    expect(await spawn(rig, 'task', as('e', 'Explore'))).toBe('allow');
    expect(await rig.bash('git log | head', '', as('w'))).toBe('allow');
    expect(await rig.bash('touch a', '', as('w'))).toBe('deny subagent-role');
  });

  it('points to the result of a repeated delegation, until a file changes', async () => {
    const rig = await sessionRig();
    const again = () => rig.use('Agent', { subagent_type: 'worker', prompt: 'count' }, { content: '42' });
    const warned = 'warn delegation-repeat';
    expect(await inTurn(4, again)).toEqual(['allow', warned, warned, 'deny delegation-loop']);
    await rig.write('a.ts');
    expect(await again()).toBe('allow');
  });
});

describe('several agents in one workspace', () => {
  it.each([
    ['another session', { session_id: 'two' }, 'SessionEnd'],
    ['a sub-agent', as('child'), 'SubagentStop'],
  ])('refuses to write over the change of %s, until it is read or that agent ends', async (_, other, ending) => {
    const rig = await sessionRig();
    await rig.read('a.ts');
    await rig.edit('a.ts', 'const a = 1;', 'const a = 2;', other);
    await rig.restart();
    expect(await rig.edit('a.ts', 'const b = 1;', 'const b = 2;')).toBe('allow');
    expect(await rig.edit('a.ts', 'const a = 1;\n}', 'const a = 3;\n}')).toBe('deny file-conflict');
    expect(await rig.write('a.ts')).toBe('deny file-conflict');
    expect(await rig.bash('echo x > a.ts')).toBe('deny file-conflict');
    await rig.bash('cat a.ts');
    expect(await rig.write('a.ts')).toBe('allow');
    expect(await rig.write('a.ts', other)).toBe('deny file-conflict');
    await rig.read('a.ts', other);
    await rig.write('a.ts', other);
    await rig.send(ending, other);
    expect(await rig.write('a.ts')).toBe('allow');
  });

  it('takes no failed edit for a change', async () => {
    const rig = await sessionRig();
    await rig.read('a.ts');
    await rig.use('Write', { file_path: join(rig.cwd, 'a.ts'), content: '' }, new Error('no'), as('child'));
    expect(await rig.write('a.ts')).toBe('allow');
  });

  it('can demand a read before a write, and a whole one before an overwrite', async () => {
    const rig = await sessionRig({ files: { readBeforeWrite: true, fullReadBeforeOverwrite: true } });
    writeFileSync(join(rig.cwd, 'a.ts'), 'a');
    expect(await rig.write('new.ts')).toBe('allow');
    expect(await rig.edit('a.ts', 'a', 'b')).toBe('deny file-unread');
    await rig.use('Read', { file_path: join(rig.cwd, 'a.ts'), limit: 5 });
    expect(await rig.edit('a.ts', 'a', 'b')).toBe('allow');
    expect(await rig.write('a.ts')).toBe('deny file-unread');
    await rig.read('a.ts');
    expect(await rig.write('a.ts')).toBe('allow');
  });
});
