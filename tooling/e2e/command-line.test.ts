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

  it.each([
    [['activat'], 2, 'no command "activat"'],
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
