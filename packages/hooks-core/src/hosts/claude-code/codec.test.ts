import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { answerFor } from '../answer.ts';
import { PayloadError, parsePayload } from '../payload.ts';
import { claudeCode } from './codec.ts';

const FOLDER = new URL('../../../test/payloads/claude-code/', import.meta.url);
const captured = (name: string) => parsePayload(readFileSync(new URL(name, FOLDER), 'utf8'));
const BASH = captured('PreToolUse-Bash.json');
const PROJECT = '/home/dev/project';
const actionOf = (tool_name, tool_input) => claudeCode.decode({ ...BASH, tool_name, tool_input }).call.action;

describe('decoding', () => {
  const KINDS = {
    PreToolUse: 'pre-tool',
    PostToolUse: 'post-tool',
    PostToolUseFailure: 'post-tool',
    ConfigChange: 'config-change',
    UserPromptSubmit: 'prompt',
    SessionStart: 'session-start',
    SessionEnd: 'session-end',
    SubagentStart: 'subagent-start',
    SubagentStop: 'subagent-stop',
    Stop: 'stop',
  };
  it.each(readdirSync(FOLDER))('reads the captured %s', (name) => {
    const payload = captured(name);
    expect(claudeCode.decode(payload)).toMatchObject({
      kind: KINDS[name.split('-')[0]] ?? 'other',
      session: payload.session_id,
      cwd: PROJECT,
      configFolder: '/home/dev/.claude',
    });
  });

  it.each([
    ['Bash', { kind: 'shell', command: 'touch marker && echo hello' }],
    ['Read', { kind: 'read', path: expect.stringContaining(PROJECT) }],
    ['Write', { kind: 'write', path: expect.stringContaining(PROJECT), content: expect.any(String) }],
    ['Edit', { kind: 'edit', before: expect.stringMatching(/./), after: expect.stringMatching(/./) }],
    ['Grep', { kind: 'read', path: PROJECT }],
    ['Glob', { kind: 'other' }],
    ['WebFetch', { kind: 'fetch', url: 'http://127.0.0.1:8123/page' }],
    ['Agent', { kind: 'spawn', type: 'general-purpose' }],
    ['mcp__demo__echo', { kind: 'mcp', server: 'demo', tool: 'echo', input: { text: 'hi' } }],
  ])('turns the captured %s call into an action, under the id of its result', (tool, action) => {
    const event = claudeCode.decode(captured(`PreToolUse-${tool}.json`));
    expect(event.call).toMatchObject({ agent: 'claude-code', tool, action });
    expect(event.callId).toMatch(/^toolu_/);
  });

  it('names a subagent and its parent', () => {
    const { call } = claudeCode.decode(captured('PreToolUse-Bash-in-subagent.json'));
    expect(call).toMatchObject({ agent: 'claude-code/general-purpose', parent: 'claude-code' });
  });

  it.each([
    ['Monitor', { command: 'tail -f log' }, { kind: 'shell', command: 'tail -f log' }],
    ['NewRunner', { command: 'ls' }, { kind: 'shell', command: 'ls' }],
    ['PowerShell', { command: 'dir' }, { kind: 'shell', command: 'dir', shell: 'powershell' }],
    ['NotebookEdit', { notebook_path: '/a.ipynb', new_source: 'x' }, { kind: 'edit', path: '/a.ipynb', after: 'x' }],
    ['MultiEdit', { file_path: '/a', edits: [{ new_string: 'x' }, { new_string: 'y' }] }, { after: 'x\ny' }],
    ['Grep', { pattern: 'KEY', glob: '**/.env*' }, { kind: 'read', path: PROJECT, named: '.env' }],
    ['SlashCommand', { command: '/review' }, { kind: 'other' }],
    ['constructor', { a: 1 }, { kind: 'other' }],
    ['Unknown', null, { kind: 'other' }],
  ])('reads %s %j', (tool, input, action) => {
    expect(actionOf(tool, input)).toMatchObject(action);
  });

  it.each([
    [{ tool_input: {} }, '"command" is missing'],
    [{ tool_input: { command: ['rm', '-rf', '/'] } }, '"command" is not a string'],
    [{ tool_input: 'ls' }, 'not an object'],
    [{ tool_name: undefined }, '"tool_name"'],
    [{ cwd: 'project' }, 'working folder'],
    [{ hook_event_name: undefined }, '"hook_event_name"'],
    [{ hook_event_name: 'pretooluse' }, 'unknown event'],
  ])('refuses a shell call with %j', (fields, cause) => {
    expect(() => claudeCode.decode({ ...BASH, ...fields })).toThrow(cause);
  });

  it('limits the number of values, not the punctuation in a string', () => {
    expect(() => parsePayload(JSON.stringify({ a: Array(300_000).fill(0) }))).toThrow('JSON values');
    expect(parsePayload(JSON.stringify({ a: '"[{,\\'.repeat(300_000) })).a).toHaveLength(1_500_000);
  });

  it('turns any damaged shell call into a shell action or a payload error', () => {
    const field = fc.constantFrom('tool_input', 'cwd', 'session_id', 'agent_id', 'transcript_path', 'tool_use_id');
    const property = fc.property(field, fc.jsonValue(), (key, value) => {
      try {
        return claudeCode.decode({ ...BASH, [key]: value }).call.action.kind === 'shell';
      } catch (error) {
        return error instanceof PayloadError;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('encoding', () => {
  const encode = (decision, kind = 'pre-tool') => claudeCode.encode(kind, { decision, message: 'why' });
  const specific = (decision) => JSON.parse(encode(decision).stdout).hookSpecificOutput;

  it('is silent when it has no objection', () => {
    expect(encode('allow')).toEqual({ exitCode: 0, stdout: '', stderr: '' });
  });

  it('warns and asks with exit code 0', () => {
    expect(specific('warn')).toEqual({ hookEventName: 'PreToolUse', additionalContext: 'why' });
    expect(specific('ask')).toMatchObject({ permissionDecision: 'ask', permissionDecisionReason: 'why' });
    expect([encode('warn').exitCode, encode('ask').exitCode]).toEqual([0, 0]);
  });

  it('denies in all three ways at once', () => {
    expect(specific('deny').permissionDecision).toBe('deny');
    expect(encode('deny')).toMatchObject({ exitCode: 2, stderr: 'why\n' });
    expect(JSON.parse(encode('deny', 'config-change').stdout)).toEqual({ decision: 'block', reason: 'why' });
  });

  it("keeps the agent's escape codes out of the person's terminal", () => {
    const finding = { rule: 'r', decision: 'ask', reason: 'Risky.', subject: 'a\x1b[2J\u202eb', layer: 'built-in' };
    const { message } = answerFor({ decision: 'ask', findings: [finding] }, 'abc');
    expect(message).toBe('Checkrein needs your approval: [r] Risky. (a [2J b)\nDetails: checkrein why abc');
  });
});
