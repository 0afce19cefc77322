import { appendFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { stateLayout } from '@checkrein/sdk/local';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { judgeInProcess } from '../../../control-plane/src/hook-client/judge-in-process.ts';
import { runCli } from '../run-cli.ts';

let home: string;
let cwd: string;

beforeEach(() => {
  home = realpathSync(mkdtempSync(join(tmpdir(), 'reporting-')));
  cwd = join(home, 'café shop');
  mkdirSync(cwd);
});
afterEach(() => rmSync(home, { recursive: true }));

async function checkrein(argv: string[], input = '') {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const streams = { stdin: Readable.from([input]), stdout, stderr };
  const code = await runCli(argv, {
    home,
    cwd,
    runtime: home,
    env: { PATH: process.env.PATH },
    colorDepth: 1,
    ...streams,
  });
  return { code, out: String(stdout.read() ?? ''), err: String(stderr.read() ?? '') };
}

/** Puts a call on the ledger, as a hook does. */
function hook(command: string) {
  mkdirSync(stateLayout(home).folder, { recursive: true });
  const payload = { hook_event_name: 'PreToolUse', session_id: 's', cwd, tool_name: 'Bash', tool_input: { command } };
  return judgeInProcess(
    stateLayout(home),
    { host: 'claude-code', mode: 'blocking' },
    Buffer.from(JSON.stringify(payload)),
  );
}

const exitCodeOf = async (command: string) => (await checkrein(['check', command])).code;

describe('check', () => {
  it('exits by the verdict, with no activation', async () => {
    expect(await Promise.all(['ls', 'git push -f', 'sudo ls'].map(exitCodeOf))).toEqual([0, 75, 77]);
  });

  it('points at the span and names the safer command', async () => {
    const { out } = await checkrein(['check', '-'], 'ls\necho 日本 && git push -f\n');
    expect(out).toContain(`2 | echo 日本 && git push -f\n    | ${' '.repeat(13)}${'^'.repeat(11)}\n`);
    expect(out).toMatch(/^ask: git-force-push[\s\S]*Instead: .*--force-with-lease/);
  });

  it('takes several words as one program and its arguments', async () => {
    expect((await checkrein(['check', '--', 'echo', '; sudo ls'])).code).toBe(0);
    expect(JSON.parse((await checkrein(['check', '--json', 'git', 'push', '-f'])).out).decision).toBe('ask');
    expect(JSON.parse((await checkrein(['check', 'git push -f', '--json'])).out).decision).toBe('ask');
  });
});

it('reports a broken policy file on every surface', async () => {
  writeFileSync(join(cwd, '.checkrein.yaml'), '\nmode: observ');
  const problem = '.checkrein.yaml:2:';
  expect(JSON.stringify(await hook('ls'))).toContain(problem);
  for (const argv of [['check', 'ls'], ['log'], ['trust'], ['doctor']]) {
    const { out, err } = await checkrein(argv);
    expect(out + err).toContain(problem);
  }
});

describe('log', () => {
  it('lists the newest first, filtered and limited', async () => {
    for (const command of ['git push -f', 'sudo ls', 'ls']) await hook(command);
    const inputs = async (...flags: string[]) =>
      (await checkrein(['log', '--json', ...flags])).out
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).input);
    expect(await inputs('--limit', '2')).toEqual(['ls', 'sudo ls']);
    expect(await inputs('--decision', 'ask,deny')).toEqual(['sudo ls', 'git push -f']);
    expect(await checkrein(['log', '--limit', 'ten'])).toMatchObject({
      code: 2,
      err: expect.stringContaining('whole number'),
    });
  });

  it('prints no escape and no secret', async () => {
    await hook(`TOKEN=hunter22; git push -f "$TOKEN" '\u001b]0;x\u0007\u009b2J\u202e'`);
    for (const argv of [['log'], ['log', '--json'], ['why'], ['why', '--json']]) {
      const { out } = await checkrein(argv);
      expect(out).toContain('git push -f');
      expect(out.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]|hunter22/u);
    }
  });
});

describe('why', () => {
  it('offers no command to run for a call that could not be read', async () => {
    await hook(undefined);
    const { out } = await checkrein(['why']);
    expect(out).toContain('"command" is missing');
    expect(out).not.toMatch(/run the command yourself|Session:|Folder:/);
  });

  async function pasteOverride() {
    const { out } = await checkrein(['why']);
    const [, file, yaml] = /to the end of (.*?\.yaml).*:\n\n([\s\S]*)$/.exec(out) ?? [];
    appendFileSync(file, `\n${yaml}`);
    return out;
  }

  it('gives overrides that work when pasted, one after another', async () => {
    const commands = ['git push -f origin wip', 'git push -f https://ann:hunter22@git.test/r'];
    for (const command of commands) {
      await hook(command);
      await pasteOverride();
    }
    expect(await Promise.all([...commands, 'git push -f origin main'].map(exitCodeOf))).toEqual([0, 0, 75]);
  });

  it("sends a project's finding to the project's file", async () => {
    writeFileSync(join(cwd, '.checkrein.yaml'), 'rules:\n    git-force-push: deny');
    await hook('git push -f');
    expect(await pasteOverride()).toContain('then run "checkrein trust"');
    expect(await checkrein(['check', 'git push -f'])).toMatchObject({
      code: 75,
      err: expect.stringContaining('checkrein trust'),
    });
    expect((await checkrein(['trust'])).out).toContain('git-force-push is off for git push -f');
    expect(await exitCodeOf('git push -f')).toBe(0);
    await checkrein(['trust', '--revoke']);
    expect(await exitCodeOf('git push -f')).toBe(75);
  });

  it('offers none for a floor, and finds an entry by the start of its id', async () => {
    await hook('sudo ls');
    const { id } = JSON.parse((await checkrein(['log', '--json'])).out);
    expect((await checkrein(['why', id.slice(0, 4)])).out).toContain('No policy lowers a floor');
    expect(await checkrein(['why', 'zzz'])).toMatchObject({ code: 1, err: expect.stringContaining('no entry') });
  });
});

it('ledger verify counts entries that wait in the spool', async () => {
  await hook('ls');
  expect(JSON.parse((await checkrein(['ledger', 'verify', '--json'])).out)).toMatchObject({ ok: true, spooled: 1 });
});
