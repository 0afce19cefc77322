import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createStateFolder, MAX_PAYLOAD_BYTES, stateLayout } from '@checkrein/sdk/local';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { Guard } from '../guard/guard.ts';
import { judgeInProcess } from '../hook-client/judge-in-process.ts';

const layout = stateLayout(realpathSync(mkdtempSync(join(tmpdir(), 'content-'))));
const cwd = join(layout.home, 'project');
createStateFolder(layout);
mkdirSync(cwd);
afterAll(() => rmSync(layout.home, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const KEY = ['ghp', randomBytes(18).toString('hex')].join('_');
const cat = { tool_name: 'Bash', tool_input: { command: 'cat a.ini' } };

/** Each call starts afresh, as after a restart of the daemon. */
async function hook(hook_event_name, fields, mode = 'output', host = 'claude-code') {
  const body = Buffer.from(JSON.stringify({ hook_event_name, session_id: 's', cwd, tool_use_id: 'c', ...fields }));
  const reply = await judgeInProcess(layout, { host, mode }, body);
  return { ...reply, ...JSON.parse(reply.stdout || '{}') };
}

it('restores a placeholder after a restart, and leaves the decision to the host', async () => {
  const file_path = join(cwd, 'a.ini');
  writeFileSync(file_path, `${KEY}\n`);
  const read = await hook('PostToolUse', { ...cat, tool_response: { stdout: KEY } });
  const content = `# mine\n${read.hookSpecificOutput.updatedToolOutput.stdout}`;
  const { hookSpecificOutput } = await hook(
    'PreToolUse',
    { tool_name: 'Write', tool_input: { file_path, content } },
    'blocking',
  );
  expect(hookSpecificOutput).toEqual({
    hookEventName: 'PreToolUse',
    updatedInput: { file_path, content: `# mine\n${KEY}` },
  });
});

it('says nothing of an everyday output', async () => {
  expect(await hook('PostToolUse', { ...cat, tool_response: { stdout: 'ok' } })).toEqual({
    exitCode: 0,
    stdout: '',
    stderr: '',
  });
});

it('tells the user of a secret that the host let through', async () => {
  const reply = await hook('PostToolUseFailure', { ...cat, error: KEY }, 'passive');
  expect(reply.systemMessage).toContain('the model saw a secret (github-token)');
  expect(reply.stdout).not.toContain(KEY);
});

it('withholds an output when the guard fails on it', async () => {
  vi.spyOn(Guard.prototype, 'policyAt').mockRejectedValue(new Error('no disk'));
  const { hookSpecificOutput } = await hook('PostToolUse', { ...cat, tool_response: { type: 'text', stdout: KEY } });
  expect(hookSpecificOutput.updatedToolOutput).toEqual({
    type: 'text',
    stdout: expect.stringMatching(/withheld.*no disk/),
  });
});

it('fails aloud on an output past the limit', async () => {
  const reply = await hook('PostToolUse', { ...cat, tool_response: 'x'.repeat(MAX_PAYLOAD_BYTES) });
  expect(reply).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('larger than 8 MB') });
});

it('encloses a page where the host can take that, and does not make an error of it elsewhere', async () => {
  const page = {
    tool_name: 'WebFetch',
    tool_input: { url: 'https://example.com' },
    tool_response: { code: 200, result: 'Hello' },
  };
  const { hookSpecificOutput } = await hook('PostToolUse', page);
  expect(hookSpecificOutput.updatedToolOutput).toEqual({
    code: 200,
    result: expect.stringMatching(/^===BOUNDARY_.*\nHello\n===END/),
  });
  const result = {
    tool_name: 'mcp__docs__get',
    tool_input: {},
    tool_response: { content: [{ type: 'text', text: 'Hello' }] },
  };
  expect(JSON.parse((await hook('PostToolUse', result, 'output', 'codex')).stdout)).toEqual({
    hookSpecificOutput: {
      hookEventName: 'PostToolUse',
      additionalContext: expect.stringContaining('data from outside'),
    },
  });
});

it("masks an MCP result in Cursor's words", async () => {
  const tool_output = JSON.stringify({ content: [{ type: 'text', text: KEY }] });
  const reply = await hook('postToolUse', { tool_name: 'MCP:get', tool_input: {}, tool_output }, 'passive', 'cursor');
  expect(reply.updated_mcp_tool_output.content[0].text).toContain('[REDACTED:github-token-');
});
