// The release's steps for the MCP registry and the Claude plugin.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE = 'packages/mcp';
const VERSIONED = [`${PACKAGE}/server.json`, 'plugin/.claude-plugin/plugin.json', 'plugin/.mcp.json'];
const INSTALL =
  'Install mcp-publisher from https://github.com/modelcontextprotocol/registry/releases and run the release again. ' +
  'The npm package of that name is not the official one.';

/** @param {string} root */
const manifestIn = (root) => JSON.parse(readFileSync(join(root, PACKAGE, 'package.json'), 'utf8'));

/** Gives the files that name the MCP package's version its current one, and keeps their layout. @param {string} root */
export function alignMcpVersions(root) {
  const { version } = manifestIn(root);
  for (const path of VERSIONED.map((file) => join(root, file))) {
    const text = readFileSync(path, 'utf8');
    writeFileSync(path, text.replace(/(?<="version": "|"@checkrein\/mcp@)[^"]+/g, version));
  }
}

/** Publishes `server.json`, unless the registry has this version. @param {string} root */
export async function publishMcpServer(root, registry = 'https://registry.modelcontextprotocol.io') {
  const { mcpName, version } = manifestIn(root);
  const path = `/v0.1/servers/${encodeURIComponent(mcpName)}/versions/${encodeURIComponent(version)}`;
  const { ok, status } = await fetch(registry + path);
  if (ok) return;
  if (status !== 404) throw new Error(`The MCP registry answered ${status}. Run the release again later.`);

  /** @param {string[]} args */
  function publisher(...args) {
    const run = spawnSync('mcp-publisher', args, { cwd: join(root, PACKAGE), stdio: 'inherit' });
    if (run.error) throw new Error(INSTALL, { cause: run.error });
    return run.status === 0;
  }
  // The saved login is short-lived, so it is the usual cause of a failure.
  if (publisher('publish') || (publisher('login', 'github') && publisher('publish'))) return;
  throw new Error('mcp-publisher failed. Fix what it names, and run the release again.');
}
