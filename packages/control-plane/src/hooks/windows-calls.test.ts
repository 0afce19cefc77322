import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createStateFolder, stateLayout } from '@checkrein/sdk/local';
import { afterAll, describe, expect, it } from 'vitest';
import { judgeInProcess } from '../hook-client/judge-in-process.ts';

const layout = stateLayout(mkdtempSync(join(tmpdir(), 'windows-calls-')));
createStateFolder(layout);
afterAll(() => rmSync(layout.home, { recursive: true }));

describe.each([String.raw`C:\Users\Ann Lee\shop`, 'd:/work/shop'])('a call from %s', (cwd) => {
  async function decisionOn(tool_name: string, tool_input: object) {
    const payload = { hook_event_name: 'PreToolUse', session_id: cwd, cwd, tool_name, tool_input };
    const body = Buffer.from(JSON.stringify(payload));
    const { stdout } = await judgeInProcess(layout, { host: 'claude-code', mode: 'blocking' }, body);
    return stdout ? JSON.parse(stdout).hookSpecificOutput.permissionDecision : 'pass';
  }

  it.each([
    ['Write', `${cwd}\\src\\a.ts`, 'pass'],
    ['Edit', `${cwd.toUpperCase()}\\a.ts`, 'pass'],
    ['Read', String.raw`src\a.ts`, 'pass'],
    ['Write', String.raw`C:\Users\Ann Lee\AppData\Local\Temp\a.txt`, 'pass'],
    ['Read', `${cwd}\\.env`, 'ask'],
    ['Read', String.raw`~\.npmrc`, 'ask'],
    ['Read', String.raw`c:\users\ann lee\.aws\credentials`, 'ask'],
    ['Write', String.raw`..\.claude\settings.json`, 'ask'],
    ['Write', String.raw`C:\Windows\System32\drivers\etc\hosts`, 'ask'],
    ['Write', String.raw`\\server\share\a.txt`, 'ask'],
    ['Write', String.raw`\\?\C:\Users\Ann Lee\.checkrein\policy.yaml`, 'deny'],
  ])('%s %s: %s', async (tool, file_path, decision) => {
    expect(await decisionOn(tool, { file_path, content: 'text' })).toBe(decision);
  });

  it.each([
    ['npm test && git status', 'pass'],
    [`cd '${cwd}' && rm -rf node_modules`, 'pass'],
    ['git reset --hard', 'ask'],
    ['rm -rf src', 'ask'],
    ['cd E:/photos && rm -rf 2020', 'ask'],
    [String.raw`cmd //c 'rd /s /q E:\photos'`, 'ask'],
    [String.raw`powershell.exe -Command 'Remove-Item -Recurse E:\photos'`, 'ask'],
    ['git.exe push --force', 'ask'],
    ['rm -rf "/c/Users/Ann Lee"', cwd.includes('Ann') ? 'deny' : 'ask'],
    [String.raw`cd /tmp && rm -rf 'C:\Users'`, 'deny'],
  ])('%s: %s', async (command, decision) => {
    expect(await decisionOn('Bash', { command })).toBe(decision);
  });
});
