import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// Runs a launcher as if it were the main script, then saves all the code that V8 has compiled so far.
const RECORD = `
  const chunks = require(process.argv[1]);
  process.on('exit', () => {
    for (const [file, { script }] of chunks) require('node:fs').writeFileSync(file + '.cache', script.createCachedData());
  });
`;

/** Fills a launcher's code cache by running it in an empty home. Each run adds to the cache of the last. */
export function recordCodeCache(launcher: string, runs: string[][], input = ''): void {
  const home = mkdtempSync(join(tmpdir(), 'code-cache-'));
  try {
    // Most commands run inside a repository, and its code paths belong in the cache too.
    const cwd = join(home, 'project');
    spawnSync('git', ['init', '--quiet', cwd]);
    mkdirSync(cwd, { recursive: true });
    for (const args of runs) {
      const options = { cwd, input, env: { HOME: home, USERPROFILE: home }, encoding: 'utf8' } as const;
      const { stderr } = spawnSync(process.execPath, ['-e', RECORD, launcher, ...args], options);
      if (stderr) throw new Error(`${launcher} ${args.join(' ')} failed:\n${stderr}`);
    }
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
