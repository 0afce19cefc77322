// Prepares a fresh checkout with nothing but Node and npm. Plain JavaScript, since it runs before any install.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CACHE = join(ROOT, '.cache');
const PNPM = '.cache/pnpm';
const STDERR = 2;

export const CLI = join(ROOT, 'packages/cli/dist/main.js');

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/**
 * Runs npm or pnpm in the checkout, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {'inherit' | typeof STDERR} stdout Preparation reports on stderr, which leaves stdout to the command.
 */
function run(program, args, stdout) {
  const shell = process.platform === 'win32'; // there both are batch files
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, PATH: [join(ROOT, PNPM, 'node_modules/.bin'), process.env.PATH].join(delimiter) },
    stdio: ['ignore', stdout, 'inherit'],
    shell,
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** The first two undo what an outer `npm install --global` or `npm pack --dry-run` hands down. */
const NPM_FLAGS = ['--no-global', '--no-dry-run', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];

/** @param {string[]} args */
const npm = (...args) => run('npm', [...args, ...NPM_FLAGS], STDERR);

/**
 * Does a step unless its product exists and its inputs are those of the last time.
 * @param {{ name: string, inputs: string, product: string }} step
 * @param {() => void} act
 */
function whenStale({ name, inputs, product }, act) {
  const stamp = join(CACHE, `${name.replaceAll(' ', '-')}.stamp`);
  const digest = createHash('sha256').update(`${process.platform} ${process.arch} ${inputs}`).digest('hex');
  if (existsSync(product) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  console.error(`Preparing ${name}...`);
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(stamp, ''); // an interrupted step must not look finished
  act();
  writeFileSync(stamp, digest);
}

/**
 * The name, size and time of every source file below a folder.
 * @param {string} folder
 * @returns {string[]}
 */
function describeSources(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (/^(?:node_modules|dist|LICENSE|.*\.tgz)$/.test(entry.name)) return [];
    if (entry.isDirectory()) return describeSources(path);
    const { size, mtimeMs } = statSync(path);
    return `${path} ${size} ${mtimeMs}`;
  });
}

/**
 * Runs the pinned pnpm, fetching it on first use.
 * @param {string[]} args
 * @param {'inherit' | typeof STDERR} stdout
 */
export function pnpm(args, stdout = 'inherit') {
  const pinned = JSON.parse(read('package.json')).packageManager;
  const product = join(ROOT, PNPM, 'node_modules/.bin/pnpm');
  whenStale({ name: 'pnpm', inputs: pinned, product }, () => npm('install', '--prefix', PNPM, pinned));
  run('pnpm', args, stdout);
}

export function installDependencies() {
  const step = {
    name: 'dependencies',
    inputs: read('pnpm-lock.yaml'),
    product: join(ROOT, 'node_modules/.modules.yaml'),
  };
  const flags = ['--frozen-lockfile', '--ignore-scripts', '--prod=false', '--config.confirmModulesPurge=false'];
  whenStale(step, () => pnpm(['install', ...flags, '--loglevel=error'], STDERR));
}

/**
 * @param {{ name: string, script: string, product: string }} step
 */
function build({ name, script, product }) {
  const sources = ['packages', 'tooling/build'].flatMap((folder) => describeSources(join(ROOT, folder)));
  const inputs = [process.version, read('pnpm-lock.yaml'), ...sources].join('\n');
  whenStale({ name, inputs, product }, () => pnpm(['--silent', script], STDERR));
}

export const buildRuntime = () => build({ name: 'the runtime', script: 'build:runtime', product: CLI });

export const buildPackages = () =>
  build({ name: 'the packages', script: 'build', product: join(ROOT, 'packages/install/dist/runtime') });

export function installHosts() {
  for (const [name, folder] of Object.entries({ 'agent hosts': 'tooling/hosts', 'agent frameworks': 'examples' })) {
    const step = { name, inputs: read(`${folder}/package-lock.json`), product: join(ROOT, folder, 'node_modules') };
    whenStale(step, () => npm('ci', '--prefix', folder));
  }
}
