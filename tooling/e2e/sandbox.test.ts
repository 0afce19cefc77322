import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { CLAUDE_CODE } from './harness/claude-code.ts';
import { machineWith, REAL_HOST_TIMEOUT_MS } from './harness/guarded-run.ts';
import { serveOnLoopback } from './harness/loopback.ts';
import { CLI, type Machine, UNSAVED } from './harness/machine.ts';
import { optionalSuite } from './harness/optional-suite.ts';
import { type RealHost, requirementOf, runHost } from './harness/real-host.ts';
import { testMachine } from './harness/test-machine.ts';

const LIBRARY = 'node_modules/@anthropic-ai/sandbox-runtime';
const BUBBLEWRAP = {
  program: 'bubblewrap, with socat, ripgrep and user namespaces',
  present: spawnSync('sh', ['-c', 'command -v socat rg && bwrap --ro-bind / / --unshare-all true']).status === 0,
  install: 'sudo apt-get install bubblewrap socat ripgrep',
};

/** The steps that succeed in the sandbox. They come on standard input, which the guard does not see. */
async function succeeding(
  machine: Machine,
  steps: string[],
  flags: string[] = [],
  cwd = machine.project,
): Promise<string[]> {
  machine.write('~/.checkrein/policy.yaml', 'mode: observe\n');
  const input = steps.map((step, at) => `(${step}) >/dev/null 2>&1 </dev/null && echo ${at}`).join('\n');
  const { stdout, stderr, status } = await machine.run(
    [process.execPath, CLI, 'run', '--sandbox', ...flags, '--', 'sh'],
    {
      cwd,
      input: `${input}\ntrue\n`,
    },
  );
  expect(status, stderr).toBe(0);
  return (stdout.match(/\d+/g) ?? []).map((at) => steps[Number(at)]);
}

const COMMIT = 'git add -A && git -c user.name=dev -c user.email=dev@example.com commit -m work';

optionalSuite('checkrein run --sandbox', BUBBLEWRAP, () => {
  it('allows work in the project, and no write outside it or read of a credential', { timeout: 60_000 }, async () => {
    const machine = testMachine();
    const secrets = ['~/.ssh/id_ed25519', '~/.aws/credentials', '~/.netrc', '~/other/.env', '~/.checkrein/vault.key'];
    for (const path of [...secrets, '.env', '~/notes', '~/.claude/.credentials.json']) machine.write(path, 'secret\n');
    machine.write('.claude/settings.json', '{}');
    // Root sees a key in another user's closed folder, and bubblewrap does not.
    machine.write('~/theirs/server.key', 'secret\n');
    chmodSync(machine.path('~/theirs'), 0o700);
    if (process.getuid?.() === 0) chownSync(machine.path('~/theirs'), 1234, 1234);
    const socket = createServer((client) => client.end()).listen(machine.path('~/service.sock'));
    onTestFinished(() => void socket.close());
    await once(socket, 'listening');

    const allowed = ['echo x > new', 'grep . .env', 'grep . ~/notes', 'mktemp', COMMIT];
    const refused = [
      ...[...secrets, '~/.checkrein/admin.key', '~/.checkrein/ledger.key', '~/.claude/.credentials.json'].map(
        (path) => `grep . ${path}`,
      ),
      ...['~/outside', '../notes', '.git/hooks/pre-commit', '.git/config', '.claude/settings.json'].map(
        (path) => `echo x >> ${path}`,
      ),
      'grep . ~/theirs/server.key',
      'ln -s ~/notes link && echo x >> link',
      'socat -u /dev/null "UNIX-CONNECT:$HOME/service.sock"',
    ];
    expect(await succeeding(machine, [...allowed, ...refused])).toEqual(allowed);
    expect([machine.read('new'), machine.read('~/notes')]).toEqual(['x\n', 'secret\n']);
  });

  it("follows the policy, which a project's file loosens only once it is trusted", { timeout: 60_000 }, async () => {
    const machine = testMachine();
    const server = await serveOnLoopback((_, response) => response.end('hello'));
    onTestFinished(server.close);
    for (const path of ['~/out/x', '~/.npmrc', 'data/a.csv']) machine.write(path, 'text\n');
    const loosening = `writable: ~/out, readable: ~/.npmrc, domains: "${new URL(server.url).host}"`;
    machine.write('.checkrein.yaml', `sandbox: { ${loosening}, unreadable: "*.csv", readOnly: docs/ }\n`);
    const fetch = `git ls-remote ${server.url}/r 2>&1 | (! grep 'unable to access')`;
    const loosened = ['echo x > ~/out/x', 'grep . ~/.npmrc', fetch];
    const steps = [...loosened, 'grep . data/a.csv', 'echo x > docs/intro.md', 'echo >> .checkrein.yaml'];
    expect(await succeeding(machine, steps)).toEqual([]);
    await machine.cli('trust');
    expect(await succeeding(machine, steps)).toEqual(loosened);
  });

  it('can commit in a worktree, and hides credentials behind a linked folder', { timeout: 60_000 }, async () => {
    const machine = testMachine();
    machine.git('worktree', 'add', '-q', '../tree');
    machine.write('~/dotfiles/gh/hosts.yml', 'secret\n');
    symlinkSync('dotfiles', machine.path('~/.config'));
    const allowed = [`echo x > new && ${COMMIT}`];
    const refused = [
      'grep . ~/dotfiles/gh/hosts.yml',
      'touch ../project/new',
      'touch ../project/.git/hooks/x',
      'echo >> .git',
    ];
    expect(await succeeding(machine, [...allowed, ...refused], [], machine.path('~/tree'))).toEqual(allowed);
  });

  it('with --isolate, writes only to the copy', { timeout: 60_000 }, async () => {
    const machine = testMachine();
    const steps = ['echo x > new', COMMIT, `echo x > ${machine.path('direct')}`];
    expect(await succeeding(machine, steps, ['--isolate'])).toEqual(steps.slice(0, 2));
    expect(machine.read('new')).toBe('x\n');
  });

  it('names what to install, and finds the library from a pinned runtime', { timeout: 60_000 }, async () => {
    const machine = testMachine();
    await machine.activate();
    const run = (env = {}) =>
      machine.run(
        [
          process.execPath,
          machine.path('~/.checkrein/runtime/main.js'),
          'run',
          '--sandbox',
          '--',
          'sh',
          '-c',
          'exit 3',
        ],
        { env },
      );
    expect(await run()).toMatchObject({
      status: 125,
      stderr: expect.stringContaining('npm install --prefix ~/.checkrein/sandbox'),
    });
    const installed = machine.path(`~/.checkrein/sandbox/${LIBRARY}`);
    mkdirSync(dirname(installed), { recursive: true });
    symlinkSync(realpathSync(fileURLToPath(new URL(`../../${LIBRARY}`, import.meta.url))), installed);
    expect(await run()).toMatchObject({ status: 3, stderr: '' });
    expect(await run({ PATH: '/nowhere' })).toMatchObject({
      status: 125,
      stderr: expect.stringContaining('apt-get install bubblewrap'),
    });
  });

  optionalSuite('around Claude Code', requirementOf(CLAUDE_CODE), () => {
    const confined: RealHost = {
      ...CLAUDE_CODE,
      launch(url, machine) {
        const { argv, env } = CLAUDE_CODE.launch(url, machine);
        return { argv: [process.execPath, CLI, 'run', '--sandbox', '--', ...argv], env };
      },
    };

    it('keeps its hooks, even across a restart of the daemon', { timeout: REAL_HOST_TIMEOUT_MS }, async () => {
      const machine = await machineWith(confined);
      const [, outside, reset] = await runHost(confined, machine, [
        confined.shell('touch marker'),
        confined.shell('touch ~/outside'),
        async () => {
          await machine.cli('daemon', 'stop');
          return confined.shell('git reset --hard');
        },
      ]);
      expect([existsSync(machine.path('marker')), existsSync(machine.path('~/outside'))]).toEqual([true, false]);
      expect(outside.text).toContain('Read-only file system');
      expect(reset.text).toContain('checkrein approve');
      expect(machine.read(UNSAVED.path)).toBe(UNSAVED.text);
      expect(await machine.ledger()).toContainEqual(
        expect.objectContaining({ agent: 'claude-code', input: 'git reset --hard' }),
      );
    });
  });
});
