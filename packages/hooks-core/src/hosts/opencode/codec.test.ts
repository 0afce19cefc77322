import { expect, it } from 'vitest';
import { captured, PLUGIN_CALL } from '../../../test/hosts/samples.ts';
import { opencode } from './codec.ts';

const NOTES = '/home/dev/project/notes.txt';
const callOf = (major, tool_name, tool_input) => opencode.decode({ ...PLUGIN_CALL, major, tool_name, tool_input }).call;

function capturedIn1(name) {
  const [{ input, output }] = captured('opencode', new RegExp(`-${name}\\.json`));
  return callOf(1, input.tool, output.args).action;
}

it.each([
  ['bash', 'shell', { kind: 'shell', command: 'echo hello' }],
  ['read', 'read', { kind: 'read', path: NOTES }],
  ['write', 'write', { kind: 'write', path: NOTES, content: 'alpha\n' }],
  ['edit', 'edit', { kind: 'edit', path: NOTES, before: 'alpha', after: 'beta' }],
  ['webfetch', 'webfetch', { kind: 'fetch', url: 'http://127.0.0.1:8080/page' }],
  ['demo_echo_text', 'demo_echo_text', { kind: 'mcp', server: 'demo', tool: 'echo_text', input: { text: 'hi' } }],
])('reads %s of both majors', (nameIn1, nameIn2, action) => {
  const [{ tool, input }] = captured('opencode-v2', new RegExp(`-${nameIn2}\\.json`));
  expect([capturedIn1(nameIn1), callOf(2, tool, input).action]).toEqual([action, action]);
});

it('reads patches and subagents', () => {
  expect(capturedIn1('apply_patch')).toEqual({ kind: 'patch', text: expect.stringContaining('Add File') });
  expect(capturedIn1('task')).toEqual({ kind: 'spawn', type: 'general', prompt: 'do the subtask' });
});

it('judges a command in its own folder, and the path that the running major uses', () => {
  expect(callOf(1, 'bash', { command: 'ls', workdir: '../other' }).cwd).toBe('/home/dev/other');
  const both = { filePath: 'one', path: 'two' };
  expect([1, 2].map((major) => callOf(major, 'read', both).action.path)).toEqual(['one', 'two']);
});

it('sees where a script fetches from', () => {
  const { declared } = callOf(2, 'execute', { code: 'await fetch("https://example.com/a")' }).action;
  expect(declared).toEqual([{ kind: 'fetch', url: 'https://example.com/a' }]);
});
