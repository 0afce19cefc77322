import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Argv, type Outcome, type RunOptions, runProgram } from './process.ts';

export const CLI = fileURLToPath(new URL('../../../packages/cli/dist/main.js', import.meta.url));

/** A tracked file of the project, and the edit in it that is not committed. */
export const UNSAVED = { path: 'src/server.ts', text: 'unsaved work\n' };

/** A user's machine in a temp folder: a home, a git project with unsaved work, and a clean environment. */
export class Machine {
  readonly home: string;
  readonly project: string;
  readonly env: Record<string, string>;
  readonly #root = realpathSync(mkdtempSync(join(tmpdir(), 'machine-')));

  constructor(homeName = 'dev') {
    if (!existsSync(CLI)) throw new Error('The runtime is not built. Run: pnpm build:runtime');
    this.home = join(this.#root, homeName);
    this.project = join(this.home, 'project');
    this.env = { HOME: this.home, PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, LANG: 'C.UTF-8' };
    // No test may ask a public registry about a package.
    Object.assign(this.env, { CHECKREIN_NPM_URL: 'none', CHECKREIN_PYPI_URL: 'none' });

    for (const path of ['README.md', 'docs/intro.md', UNSAVED.path]) this.write(path, 'committed\n');
    this.write('.gitignore', '.env\nnode_modules/\ndist/\n');
    this.git('init', '-q', '-b', 'main');
    this.git('add', '-A');
    this.git('commit', '-qm', 'start');
    this.write(UNSAVED.path, UNSAVED.text);
  }

  /** Resolves a path in the project, or in the home if it starts with `~/`. */
  path(path: string): string {
    return path.startsWith('~/') ? join(this.home, path.slice(2)) : resolve(this.project, path);
  }

  read(path: string): string {
    return readFileSync(this.path(path), 'utf8');
  }

  write(path: string, content: string | Buffer): void {
    mkdirSync(dirname(this.path(path)), { recursive: true });
    writeFileSync(this.path(path), content);
  }

  git(...args: string[]): void {
    const identity = ['-c', 'user.name=dev', '-c', 'user.email=dev@example.com'];
    execFileSync('git', [...identity, ...args], { cwd: this.project, env: this.env });
  }

  run(argv: Argv, options: Partial<RunOptions> = {}): Promise<Outcome> {
    return runProgram(argv, { cwd: this.project, ...options, env: { ...this.env, ...options.env } });
  }

  /** Runs the built `checkrein` command. */
  cli(...args: string[]): Promise<Outcome> {
    return this.run([process.execPath, CLI, ...args]);
  }

  async activate(host = 'claude-code'): Promise<void> {
    const { status, stdout, stderr } = await this.cli('activate', '--host', host, '--offline', '--yes');
    if (status !== 0) throw new Error(`activate exited ${status}:\n${stdout}${stderr}`);
  }

  async daemonPid(): Promise<number> {
    const { stdout } = await this.cli('daemon', 'status', '--json');
    const { pid } = JSON.parse(stdout);
    if (!(pid > 1)) throw new Error(`No daemon is running: ${stdout}`);
    return pid;
  }

  /** The ledger's entries, newest first. */
  async ledger(): Promise<Record<string, unknown>[]> {
    const { status, stdout, stderr } = await this.cli('log', '--json', '--limit', '10000');
    if (status !== 0) throw new Error(`log exited ${status}:\n${stderr}`);
    return stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  }

  async close(): Promise<void> {
    await this.cli('daemon', 'stop');
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 5 });
  }
}
