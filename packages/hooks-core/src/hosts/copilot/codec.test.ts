import { expect, it } from 'vitest';
import { captured } from '../../../test/hosts/samples.ts';
import { claudeCode } from '../claude-code/codec.ts';
import { senderOf } from '../hosts.ts';
import { copilot } from './codec.ts';

const NOTES = '/home/dev/project/notes.txt';
const event = (name) => copilot.decode(captured('copilot', new RegExp(`^${name}\\.json`))[0]);
const actionOf = (toolName, toolArgs) => copilot.decode({ sessionId: 's', cwd: '/p', toolName, toolArgs }).call.action;

it.each([
  ['bash', 'Bash', { kind: 'shell', command: 'echo hello' }],
  ['create', 'Write', { kind: 'write', path: NOTES, content: 'alpha\n' }],
  ['edit', 'Edit', { kind: 'edit', path: NOTES, before: 'alpha', after: 'beta' }],
  ['view', 'Read', { kind: 'read', path: NOTES }],
  ['apply_patch', 'Edit-apply_patch', { kind: 'patch', text: expect.stringContaining('Add File: notes.txt') }],
  ['web_fetch', 'WebFetch', { kind: 'fetch', url: 'http://127.0.0.1:8080/page' }],
  ['task', 'Agent', { kind: 'spawn', type: 'general-purpose', prompt: 'do the subtask' }],
  ['demo-echo_text', 'demo-echo_text', { kind: 'mcp', server: 'demo', tool: 'echo_text', input: { text: 'hi' } }],
])('reads %s as the same call in both dialects', (own, borrowed, action) => {
  const decoded = event(`preToolUse-${own}`);
  expect(decoded.call.action).toEqual(action);
  expect(event(`pascal.PreToolUse-${borrowed}`)).toEqual(decoded);
});

it("knows its payloads from Claude Code's own", () => {
  for (const payload of captured('copilot', /^pascal/)) expect(senderOf(claudeCode, payload)).toBe(copilot);
  for (const payload of captured('claude-code', /./)) expect(senderOf(claudeCode, payload)).toBe(claudeCode);
});

it.each([
  ['sessionStart', 'session-start'],
  ['sessionEnd', 'session-end'],
  ['userPromptSubmitted', 'prompt'],
  ['subagentStart', 'subagent-start'],
  ['subagentStop', 'subagent-stop'],
  ['agentStop', 'stop'],
  ['postToolUseFailure-view-missing', 'post-tool'],
])('knows %s by its fields', (name, kind) => {
  expect(event(name).kind).toBe(kind);
});

it('ties a result to its call, and a subagent to its session', () => {
  expect(event('postToolUse-bash').callId).toBe(event('preToolUse-bash').callId);
  const { session } = event('preToolUse-bash');
  expect(event('preToolUse-bash-subagent').call).toMatchObject({ agent: 'copilot/general-purpose', session });
});

it('reads the other shapes of its tools', () => {
  expect(actionOf('bash', '{"command":"ls"}')).toEqual({ kind: 'shell', command: 'ls' });
  expect(actionOf('str_replace_editor', { command: 'view', path: 'a' })).toEqual({ kind: 'read', path: 'a' });
  expect(actionOf('grep', { paths: ['src', '.env'] }).declared.map(({ path }) => path)).toEqual(['src', '.env']);
  expect(actionOf('github-mcp-server-get_me', {})).toMatchObject({ server: 'github-mcp-server', tool: 'get_me' });
  expect(actionOf('docs-find-page', {})).toMatchObject({ server: 'docs', tool: 'find-page' });
});
