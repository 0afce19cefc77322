// `npm run release [-- --dry-run]`. Each step is skipped once it is done, so a run that failed can be repeated.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { alignMcpVersions, publishMcpServer } from './mcp-registry.mjs';
import { buildPackages, installDependencies, pnpm, ROOT } from './workspace.mjs';

/** @param {string[]} args */
const git = (...args) => execFileSync('git', args, { encoding: 'utf8' });

/** @param {string} path */
const manifest = (path) => JSON.parse(readFileSync(path, 'utf8'));

const publishesToNpm = () =>
  new URL(execFileSync('npm', ['config', 'get', 'registry'], { encoding: 'utf8' })).hostname === 'registry.npmjs.org';

/** Turns the pending changesets into one commit with the new version and the changelogs. */
function commitVersion() {
  if (!readdirSync('.changeset').some((name) => name.endsWith('.md') && name !== 'README.md')) return;
  pnpm(['exec', 'changeset', 'version']);
  // Changesets leaves the root package alone.
  const { version } = manifest('packages/cli/package.json');
  writeFileSync('package.json', `${JSON.stringify({ ...manifest('package.json'), version }, null, 2)}\n`);
  alignMcpVersions(ROOT);
  git('add', '--all');
  git('commit', '--message', `Release ${version}`);
}

const { values } = parseArgs({ options: { 'dry-run': { type: 'boolean' } } });
process.chdir(ROOT);
installDependencies();

if (values['dry-run']) {
  pnpm(['exec', 'changeset', 'status', '--verbose']);
} else if (git('status', '--porcelain')) {
  console.error('Nothing was released, because there are uncommitted changes. Commit or discard them.');
  process.exitCode = 1;
} else {
  commitVersion();
  buildPackages();
  // This publishes only the versions that the registry does not have.
  pnpm(['exec', 'changeset', 'publish']);
  if (publishesToNpm()) await publishMcpServer(ROOT);
  else console.log('The MCP registry is skipped: it lists only packages on the public npm registry.');
  console.log('Push the commit and its tags: git push --follow-tags');
}
