import { expect, it } from 'vitest';
import { COMMON, call } from '../../../test/hosts/cursor.ts';
import { claudeCode } from '../claude-code/codec.ts';
import { senderOf } from '../hosts.ts';
import { cursor } from './codec.ts';

const event = (hook_event_name, fields) => ({ ...COMMON, hook_event_name, ...fields });

it.each([
  [call('Delete', { file_path: 'a' }), { kind: 'delete', path: 'a' }],
  [call('Grep', { pattern: 'x', file_path: '/etc' }), { kind: 'read', path: '/etc', part: 'x' }],
  [call('ApplyPatch', '*** Begin Patch'), { kind: 'patch', text: '*** Begin Patch' }],
  [call('MCP:query', { sql: 'x' }), { kind: 'mcp', server: '', tool: 'query', input: { sql: 'x' } }],
  [event('beforeShellExecution', { command: 'ls' }), { kind: 'shell', command: 'ls' }],
  [event('beforeReadFile', { file_path: '/a' }), { kind: 'read', path: '/a' }],
  [
    event('beforeMCPExecution', { tool_name: 'query', tool_input: '{"sql":"x"}', mcp_server_name: 'db' }),
    { kind: 'mcp', server: 'db', tool: 'query', input: { sql: 'x' } },
  ],
])('reads tool shape %#', (payload, action) => {
  expect(cursor.decode(payload).call.action).toEqual(action);
});

it("keeps the workspace as the session's folder when a command runs elsewhere", () => {
  const decoded = cursor.decode(call('Shell', { command: 'ls', working_directory: '/srv' }));
  expect(decoded).toMatchObject({ cwd: '/home/dev/project', call: { cwd: '/srv' } });
});

it("knows its payload at Claude Code's hook", () => {
  expect(senderOf(claudeCode, call('Shell', { command: 'ls' }))).toBe(cursor);
});
