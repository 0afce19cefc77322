import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Checkrein, createGuard, governTool } from '@checkrein/sdk';
import { toolPseudonyms } from '@checkrein/sdk/privacy';
import { expect, it } from 'vitest';
import { connectTo, gatewayCommand } from './harness/gateway.ts';
import { CLI } from './harness/machine.ts';
import { optionalSuite } from './harness/optional-suite.ts';
import { hostFile, requirementOf } from './harness/real-host.ts';
import { testMachine } from './harness/test-machine.ts';

const timeout = 120_000;
const PHONE = '13812345678';
const TEXT = `Ann ${PHONE}\n`;
const SEEN = {
  warn: TEXT,
  redact: 'Ann 138****5678\n',
  pseudonymise: /Ann \[PII:phone:\w{12}\]/,
  block: /withheld.*phone/s,
};
const MODES = Object.keys(SEEN);

const setMode = (machine, mode) =>
  machine.write('~/.checkrein/policy.yaml', `privacy: { mode: ${mode} }\nrules: { destructive-tool: allow }\n`);
const restore = async (machine, input) =>
  (await machine.run([process.execPath, CLI, 'privacy', 'restore'], { input })).stdout;

function expectSeen(mode, text) {
  expect(text).toMatch(SEEN[mode]);
  expect(text.includes(PHONE)).toBe(mode === 'warn');
}

it('applies each mode through a hook and the SDK, and records no value', { timeout }, async () => {
  const machine = testMachine();
  machine.write('people.txt', TEXT);
  await machine.activate();
  const { hooks } = JSON.parse(machine.read('~/.claude/settings.json'));
  async function hook(hook_event_name, fields) {
    const input = JSON.stringify({
      hook_event_name,
      session_id: 's',
      cwd: machine.project,
      tool_use_id: `t${Math.random()}`,
      ...fields,
    });
    const { command, args } = hooks[hook_event_name][0].hooks[0];
    const { stdout } = await machine.run([command, ...args], { input });
    return JSON.parse(stdout || '{}').hookSpecificOutput ?? {};
  }
  const sent = { warn: undefined, redact: 'ask', pseudonymise: 'ask', block: 'deny' };
  for (const mode of MODES) {
    setMode(machine, mode);
    const read = {
      tool_name: 'Bash',
      tool_input: { command: 'cat people.txt' },
      tool_response: { stdout: TEXT, stderr: '' },
    };
    const reply = await hook('PostToolUse', read);
    if (mode === 'warn') expect(reply).toEqual({});
    const seen = reply.updatedToolOutput?.stdout ?? TEXT;
    expectSeen(mode, seen);
    if (mode === 'pseudonymise') expect(await restore(machine, seen)).toBe(TEXT);
    const send = await hook('PreToolUse', { tool_name: 'mcp__chat__post', tool_input: { text: TEXT } });
    expect(send.permissionDecision).toBe(sent[mode]);

    for (const governor of [
      new Checkrein({ home: machine.home, env: {} }),
      createGuard({ policy: { privacy: { mode } }, cwd: machine.project }),
    ]) {
      const result = await governTool(governor, { name: 'people' }, () => TEXT)({}).catch(String);
      expectSeen(mode, result);
      if (mode === 'pseudonymise') expect(toolPseudonyms.restore(result)).toBe(TEXT);
      const effects = () => [{ kind: 'file', file: { path: machine.path('people.txt') } }];
      const save = governTool(governor, { name: 'save', effects }, () => 'saved');
      if (mode === 'redact' || mode === 'pseudonymise')
        await expect(save({ text: result })).rejects.toThrow('its masks');
    }
  }
  const screenings = (await machine.ledger()).filter(({ kind }) => kind === 'screening');
  // One from the hook, and one from the SDK.
  expect(screenings.map(({ findings }) => findings[0].rule)).toEqual(MODES.flatMap(() => ['phone', 'phone']));
  expect(JSON.stringify(screenings)).not.toContain(PHONE);
  expect((await machine.cli('check', 'checkrein privacy restore')).status).toBe(77);
});

const FILESYSTEM = hostFile('@modelcontextprotocol/server-filesystem/dist/index.js');

optionalSuite(
  'personal data through the gateway',
  requirementOf({ name: 'the filesystem server', program: FILESYSTEM }),
  () => {
    it('meets each mode, and is never overwritten by its stand-in', { timeout }, async () => {
      const machine = testMachine();
      machine.write('people.txt', TEXT);
      const client = await connectTo(
        machine,
        gatewayCommand('--name', 'files', '--', process.execPath, FILESYSTEM, machine.project),
      );
      try {
        await client.listTools();
        const call = (name, input) =>
          client.callTool({ name, arguments: { path: machine.path('people.txt'), ...input } });
        for (const mode of MODES) {
          setMode(machine, mode);
          const { text } = (await call('read_text_file')).content[0];
          expectSeen(mode, text);
          if (mode === 'pseudonymise') expect(await restore(machine, text)).toContain(TEXT);
          if (mode === 'redact' || mode === 'pseudonymise') await call('write_file', { content: text });
          expect(machine.read('people.txt')).toBe(TEXT);
        }
      } finally {
        await client.close();
      }
      const entries = readdirSync(machine.path('~/.checkrein'), { recursive: true, withFileTypes: true });
      const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
      expect(files.filter((file) => readFileSync(file).includes(PHONE))).toEqual([]);
    });
  },
);

it('tests rules and masks a file from the command line', { timeout }, async () => {
  const machine = testMachine();
  machine.write('a.csv', `\uFEFF张三,${PHONE},10.1.2.3\r\n`);
  expect((await machine.cli('redact', '--personal', 'a.csv')).stdout).toMatch(/张三,138\*{4}5678,10\.1\.2\.3\r\n$/);
  expect((await machine.cli('risk', 'test', '--pattern', 'P-\\d+', 'see P-12')).stdout).toContain(
    'see [REDACTED:pattern]',
  );
  setMode(machine, 'block');
  expect((await machine.cli('risk', 'test', TEXT)).status).toBe(77);
});
