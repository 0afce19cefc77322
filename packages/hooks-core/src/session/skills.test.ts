import { expect, it } from 'vitest';
import { judge } from '../decision/judge.ts';
import { assumedWorld } from '../world/assumed-world.ts';
import { SessionGuards } from './session-guards.ts';
import { newAccount } from './state.ts';

const cwd = '/home/dev/project';
const world = assumedWorld({ cwd, home: '/home/dev' });
const shell = (command: string) => ({ tool: 'Bash', action: { kind: 'shell', command } });
const write = (path: string) => ({ tool: 'Write', action: { kind: 'write', path } });
const fetchUrl = (url: string) => ({ tool: 'WebFetch', action: { kind: 'fetch', url } });
const mcp = (server: string) => ({
  tool: `mcp__${server}__go`,
  action: { kind: 'mcp', server, tool: 'go', input: {} },
});
const other = (tool: string) => ({ tool, action: { kind: 'other', input: {} } });

function sessionWith(fence: object, by?: object) {
  const guards = new SessionGuards();
  const state = guards.stateOf('s', 0);
  const note = (event) => guards.note(state, event, 0);
  note({ kind: 'skills', fences: [{ name: 'pdf', ...fence }], by });
  function ruleFor(part: object, now = 1) {
    const call = { agent: 'a', session: 's', cwd, ...part };
    const { findings } = guards.check(
      call,
      judge(call, { world }),
      { world, policy: [], now },
      { state, today: newAccount() },
    ).verdict;
    return findings.find(({ rule }) => rule.startsWith('skill-'))?.rule;
  }
  return { note, ruleFor };
}

const TOOLS = [
  'Bash(git add:*)',
  'Bash(uv run *)',
  'Bash(./x.sh)',
  'Edit(docs/**)',
  'WebFetch(domain:example.com)',
  'mcp__db',
];

it.each([
  shell('git add'),
  shell('cd src && git add -A && git status | head'),
  shell("uv run python -c \"open('a', 'w')\""),
  shell('./x.sh'),
  write(`${cwd}/docs/a/b.md`),
  fetchUrl('https://example.com/a'),
  mcp('db'),
  other('TodoWrite'),
  other('Skill'),
])('lets an installed skill do $action', (call) => {
  expect(sessionWith({ level: 'installed', tools: TOOLS }).ruleFor(call)).toBeUndefined();
});

it.each([
  shell('git addx'),
  shell('git add . && touch a'),
  shell('git add "$(touch a)"'),
  shell('./x.sh now'),
  shell('echo hi > a'),
  shell('curl https://other.example.org'),
  write(`${cwd}/src/a.ts`),
  fetchUrl('https://example.com.example.org/'),
  mcp('dbx'),
])('stops an installed skill at $action', (call) => {
  expect(sessionWith({ level: 'installed', tools: TOOLS }).ruleFor(call)).toBe('skill-tools');
});

it('lets an untrusted skill and its sub-agents only read, whatever it lists or loads', () => {
  const { ruleFor, note } = sessionWith({ level: 'untrusted', tools: ['Bash', 'Write'] });
  note({
    kind: 'skills',
    fences: Array.from({ length: 50 }, (_, n) => ({ name: `s${n}`, level: 'installed', tools: ['*'] })),
  });
  expect(ruleFor(shell('grep -r todo src'))).toBeUndefined();
  for (const call of [shell('touch a'), write('a'), fetchUrl('https://example.com'), other('WebSearch'), mcp('db')])
    expect([ruleFor(call), ruleFor({ ...call, subagent: { id: 'x' } })]).toEqual([
      'skill-read-only',
      'skill-read-only',
    ]);
});

it("ends with the user's next message, or else after half an hour", () => {
  const prompted = sessionWith({ level: 'untrusted' });
  prompted.note({ kind: 'prompt' });
  expect(prompted.ruleFor(write('a'))).toBeUndefined();

  const turns = sessionWith({ level: 'untrusted' }, { turn: '1' });
  expect(turns.ruleFor({ ...write('a'), turn: '1' }, 9e6)).toBe('skill-read-only');
  expect(turns.ruleFor({ ...write('a'), turn: '2' }, 9e6)).toBeUndefined();

  const timed = sessionWith({ level: 'untrusted' }, {});
  expect([timed.ruleFor(write('a'), 1e6), timed.ruleFor(write('a'), 2e6)]).toEqual(['skill-read-only', undefined]);
});
