import { describe, expect, it } from 'vitest';
import { CLI } from './harness/machine.ts';
import { testMachine } from './harness/test-machine.ts';

describe('the command', () => {
  it('lists its commands in plain text, and prints its version', async () => {
    const machine = testMachine();
    const help = await machine.cli('--help');
    expect(help.stdout).toContain('checkrein activate');
    expect(help.stdout).not.toContain('\x1b');
    expect(await machine.cli()).toEqual(help);
    expect((await machine.cli('doctor', '--help')).stdout).toContain('--self-test');
    expect((await machine.cli('daemon', '--help')).stdout).toContain('checkrein daemon stop');
    expect((await machine.cli('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  });

  it('explains a command together with those that start like it', async () => {
    const machine = testMachine();
    const help = await machine.cli('keys', '--help');
    expect(help.stdout).toMatch(/--workspace .*checkrein keys create .*checkrein keys revoke /s);
    expect(await machine.cli('help', 'keys')).toEqual(help);
  });

  it.each([['keys'], ['people'], ['policy'], ['channels'], ['vault', 'list'], ['budget'], ['ledger', 'verify']])(
    'sends "%s" to the server in --url',
    async (...command) => {
      const { stderr } = await testMachine().cli(...command, '--url', 'not a URL', '--key', 'key');
      expect(stderr).toContain('The server URL must look like');
    },
  );

  it.each([
    [['activat'], 2, 'no command "activat". Did you mean "activate"?'],
    [['vault', 'add'], 2, 'checkrein vault set'],
    [['ledger', 'verify', 'gone.jsonl'], 1, 'there is no file or folder'],
    [['ledger', 'verify', 'docs'], 1, 'is a folder'],
    [['doctor', '--nope'], 2, '--nope'],
    [['activate', '--host', 'nope'], 1, 'The hosts are: claude-code'],
  ])('explains %j on stderr, without a stack', async (args, status, message) => {
    const outcome = await testMachine().cli(...args);
    expect(outcome).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
    expect(outcome.stderr).not.toMatch(/^\s+at /m);
  });

  it('stays quiet when its reader has left', async () => {
    const script = '{ "$0" "$1" --help; echo "exit $?" >&2; } | true';
    const { stderr } = await testMachine().run(['/bin/sh', '-c', script, process.execPath, CLI]);
    expect(stderr).toBe('exit 0\n');
  });
});
