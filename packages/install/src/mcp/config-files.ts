import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { projectRoot } from '../hosts/places.ts';
import { hostById } from '../hosts/registry.ts';
import type { Site } from '../site.ts';

/** A file in which a host keeps MCP servers. */
export interface McpFile {
  host: string;
  path: string;
  /** The key under which a new server goes. Without one, ours is not registered in this file. */
  key?: string;
}

const PROJECT_FILES = [
  '.mcp.json',
  '.codex/config.toml',
  '.gemini/settings.json',
  '.qwen/settings.json',
  '.cursor/mcp.json',
  '.github/mcp.json',
  '.vscode/mcp.json',
  'opencode.json',
  'opencode.jsonc',
];

/** Apps that have no hooks, and so are no host to `activate`. */
export const HOOKLESS_APPS = ['claude-desktop', 'vscode'];

function applicationData({ home, env }: Site): string {
  if (process.platform === 'darwin') return join(home, 'Library', 'Application Support');
  return (process.platform === 'win32' ? env.APPDATA : env.XDG_CONFIG_HOME) || join(home, '.config');
}

/** The user's own files, whether they exist or not. */
export function userMcpFiles(site: Site): McpFile[] {
  const { home, cwd, env } = site;
  const at = (host: string, path: string, key?: string): McpFile => ({ host, path, key });
  const inFolder = (host: string, name: string, key?: string) =>
    at(host, join(hostById(host).configFolder(site), name), key);
  const ifThere = (host: string, path: string, key: string) => at(host, path, existsSync(path) ? key : undefined);
  const code = join(applicationData(site), 'Code', 'User');
  const cline = join('settings', 'cline_mcp_settings.json');
  return [
    at('claude-code', resolve(cwd, env.CLAUDE_CONFIG_DIR || home, '.claude.json'), 'mcpServers'),
    inFolder('codex', 'config.toml', 'mcp_servers'),
    inFolder('gemini', 'settings.json', 'mcpServers'),
    inFolder('qwen', 'settings.json', 'mcpServers'),
    inFolder('copilot', 'mcp-config.json', 'mcpServers'),
    inFolder('cursor', 'mcp.json', 'mcpServers'),
    inFolder('windsurf', 'mcp_config.json', 'mcpServers'),
    inFolder('opencode', 'opencode.json', 'mcp'),
    inFolder('opencode', 'opencode.jsonc'),
    inFolder('openclaw', 'openclaw.json'),
    ifThere('cline', join(home, '.cline', 'data', cline), 'mcpServers'),
    ifThere('cline', join(code, 'globalStorage', 'saoudrizwan.claude-dev', cline), 'mcpServers'),
    ifThere('claude-desktop', join(applicationData(site), 'Claude', 'claude_desktop_config.json'), 'mcpServers'),
    ifThere('vscode', join(code, 'mcp.json'), 'servers'),
  ];
}

/** The files of a folder and of its repository, whether they exist or not. */
export const projectMcpFiles = (folder: string): string[] =>
  [...new Set([folder, projectRoot(folder)])].flatMap((top) => PROJECT_FILES.map((name) => join(top, name)));
