import { expect, it } from 'vitest';
import { PROJECT } from '../../../test/example-world.ts';
import { call } from '../../../test/hosts/gemini.ts';
import { call as qwenCall } from '../../../test/hosts/qwen.ts';
import { captured } from '../../../test/hosts/samples.ts';
import { qwen } from '../qwen/codec.ts';
import { gemini } from './codec.ts';

const fetchOf = (url) => ({ kind: 'fetch', url });
const readOf = (path, named) => ({ kind: 'read', path, named });

it.each([
  ['replace', { kind: 'edit', path: 'notes.txt', before: 'alpha', after: 'beta' }],
  ['web_fetch', fetchOf('http://127.0.0.1:8080/page')],
  ['mcp_demo_echo_text', { kind: 'mcp', server: 'demo', tool: 'echo_text', input: { text: 'hi' } }],
  ['invoke_agent', { kind: 'spawn', type: 'generalist' }],
  ['complete_task', { kind: 'other' }],
])("reads Gemini CLI's captured %s", (tool, action) => {
  const [payload] = captured('gemini', new RegExp(`^BeforeTool-${tool}\\.`));
  expect(gemini.decode(payload).call).toMatchObject({ tool, action });
});

it.each([
  [
    'web_fetch',
    { prompt: 'Compare https://a.example/x\nand HTTP://b.example' },
    [fetchOf('https://a.example/x'), fetchOf('HTTP://b.example')],
  ],
  ['web_fetch', { url: 'https://a.example' }, [fetchOf('https://a.example')]],
  ['web_fetch', { prompt: 'No address' }, []],
  ['read_many_files', { include: ['a.md', '/etc/hosts'] }, [readOf('a.md'), readOf('/etc/hosts')]],
  ['read_many_files', { include: ['src/**/*.{ts,js}', '**/.env*'] }, [readOf('src'), readOf(PROJECT, '.env')]],
  [
    'grep_search',
    { pattern: 'KEY', dir_path: 'api', include_pattern: '.env' },
    [{ ...readOf('api', '.env'), part: 'KEY' }],
  ],
])('reads %s %j', (tool, input, actions) => {
  const { action } = gemini.decode(call(tool, input)).call;
  expect(action.declared ?? [action]).toEqual(actions);
});

it.each([
  ['src', `${PROJECT}/src`],
  ['..', '/home/dev'],
  ['/srv', '/srv'],
  ['', PROJECT],
])('runs a command in the folder %j, and leaves the project where it is', (folder, cwd) => {
  const moved = { cwd: PROJECT, call: { cwd } };
  expect(gemini.decode(call('run_shell_command', { command: 'ls', dir_path: folder }))).toMatchObject(moved);
  expect(qwen.decode(qwenCall('run_shell_command', { command: 'ls', directory: folder }))).toMatchObject(moved);
});

it.each([
  ['edit', { file_path: '/a', old_string: 'x', new_string: 'y' }, { kind: 'edit', path: '/a', after: 'y' }],
  ['web_fetch', { url: 'https://a.example', prompt: 'Sum it up' }, fetchOf('https://a.example')],
  ['monitor', { command: 'tail -f log' }, { kind: 'shell' }],
  ['mcp__db__query', { sql: 'select 1' }, { kind: 'mcp', server: 'db', tool: 'query' }],
])("reads Qwen Code's %s", (tool, input, action) => {
  expect(qwen.decode(qwenCall(tool, input)).call.action).toMatchObject(action);
});
