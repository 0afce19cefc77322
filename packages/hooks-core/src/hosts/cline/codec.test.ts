import { expect, it } from 'vitest';
import { call, extensionEvent } from '../../../test/hosts/cline.ts';
import { cline } from './codec.ts';

const actionOf = (payload) => cline.decode(payload).call.action;
const inExtension = (toolName, parameters) => extensionEvent('PreToolUse', { preToolUse: { toolName, parameters } });

it.each([['ls'], [['ls']], [{ commands: 'ls' }], [{ commands: '["ls"]' }], [{ command: 'ls' }], [{ cmd: 'ls' }]])(
  'finds the command in %j',
  (input) => {
    expect(actionOf(call('run_commands', input))).toEqual({ kind: 'shell', command: 'ls' });
  },
);

it('judges every command of a list, with arguments kept as text', () => {
  const commands = ['[ -d a ]', { command: 'echo', args: ["it's", '$(x)'] }];
  expect(actionOf(call('run_commands', { commands })).declared.map(({ command }) => command)).toEqual([
    '[ -d a ]',
    `echo 'it'\\''s' '$(x)'`,
  ]);
});

it.each([
  [call('fetch_web_content', { requests: [{ url: 'http://a/' }] }), { kind: 'fetch', url: 'http://a/' }],
  [call('apply_patch', '*** Begin Patch'), { kind: 'patch', text: '*** Begin Patch' }],
  [call('db__query', {}), { kind: 'mcp', server: 'db', tool: 'query' }],
  [inExtension('execute_command', { command: 'ls' }), { kind: 'shell', command: 'ls' }],
  [inExtension('replace_in_file', { path: 'a', diff: 'd' }), { kind: 'edit', path: 'a', after: 'd' }],
  [
    inExtension('use_mcp_tool', { server_name: 'db', tool_name: 'query', arguments: '{"sql":"x"}' }),
    { kind: 'mcp', server: 'db', tool: 'query', input: { sql: 'x' } },
  ],
])('reads tool shape %#', (payload, action) => {
  expect(actionOf(payload)).toMatchObject(action);
});
