import { expect, it } from 'vitest';
import { PLUGIN_CALL } from '../../../test/hosts/samples.ts';
import { openclaw } from './codec.ts';

const callOf = (tool_name, tool_input, tool_kind) =>
  openclaw.decode({ ...PLUGIN_CALL, tool_name, tool_input, tool_kind }).call;

it.each([
  [
    'edit',
    { path: 'a', edits: [{ oldText: 'x', newText: 'y' }] },
    { kind: 'edit', path: 'a', before: 'x', after: 'y' },
  ],
  ['read', { file_path: 'a' }, { kind: 'read', path: 'a' }],
  ['apply_patch', { input: '*** Begin Patch' }, { kind: 'patch', text: '*** Begin Patch' }],
  ['db__query', {}, { kind: 'mcp', server: 'db', tool: 'query', input: {} }],
])('reads %s', (tool, input, action) => {
  expect(callOf(tool, input).action).toEqual(action);
});

it('tells a shell command from a script of code mode', () => {
  expect(callOf('exec', { command: 'ls', workdir: 'src' })).toMatchObject({ cwd: '/home/dev/project/src' });
  expect(callOf('exec', { command: 'await read({})' }, 'code_mode_exec').action.kind).toBe('other');
});
