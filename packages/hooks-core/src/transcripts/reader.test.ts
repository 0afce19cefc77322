import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TranscriptReader } from './index.ts';

const PROJECT = '/home/dev/project';

/** Captured from the real hosts, without their prompts. */
const linesOf = (name: string) =>
  readFileSync(new URL(`../../test/transcripts/${name}.jsonl`, import.meta.url), 'utf8').split('\n');

function callsIn(lines: string[], cwd?: string) {
  const reader = new TranscriptReader(cwd);
  const calls = new Map(lines.flatMap((line) => reader.read(line)).map((past) => [past?.key, past?.call]));
  return [...calls.values()];
}

const shell = (command: string, more = {}) => ({ action: { kind: 'shell', command }, ...more });
const write = { action: { kind: 'write', path: `${PROJECT}/notes.md` } };
const [status, clear] = [shell('git status', { cwd: PROJECT }), shell('git stash clear')];

describe('TranscriptReader', () => {
  it.each([
    ['claude-code', [status, write, clear]],
    ['claude-code-subagent', [shell('git stash drop', { agent: 'claude-code/general-purpose' })]],
    ['codex', [status, { action: { kind: 'patch' } }, shell('ls', { cwd: `${PROJECT}/src` }), clear]],
    ['codex-code-mode', [status, clear, shell('cat README.md', { agent: 'codex' })]],
    ['gemini', [status, write, clear]],
  ])('reads each call of %s once', (name, expected) => {
    expect(callsIn(linesOf(name), name === 'gemini' ? PROJECT : undefined)).toMatchObject(expected);
  });

  it("reads older Codex's argument lists, and older Gemini's single document", () => {
    const call = (command: string[]) =>
      JSON.stringify({
        type: 'response_item',
        payload: { type: 'function_call', name: 'shell', call_id: command[0], arguments: JSON.stringify({ command }) },
      });
    const messages = [{ id: '1', toolCalls: [{ id: '1', name: 'run_shell_command', args: { command: 'ls' } }] }];
    const lines = [call(['bash', '-lc', 'a | b']), call(['rm', "it's"]), JSON.stringify({ messages }, null, 2)];
    expect(callsIn(lines, PROJECT)).toMatchObject([shell('a | b'), shell(String.raw`'rm' 'it'\''s'`), shell('ls')]);
  });

  it('reports a record that is cut anywhere, and gives no call from it', () => {
    const lines = linesOf('codex').filter((line) => line.includes('_call"'));
    const cut = fc
      .tuple(fc.constantFrom(...lines), fc.nat())
      .map(([line, at]) => line.slice(0, 1 + (at % (line.length - 1))));
    fc.assert(
      fc.property(cut, (line) => new TranscriptReader(PROJECT).read(line).every((past) => past === undefined)),
      { seed: 6 },
    );
    expect(new TranscriptReader(PROJECT).read(lines[0].slice(0, 200))).toEqual([undefined]);
  });
});
