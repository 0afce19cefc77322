import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { lineFinder, type McpServerConfig } from '@checkrein/hooks-core/scanning';
import { aboutFile, readText } from '../config/text-file.ts';
import { projectRoot } from '../hosts/places.ts';
import type { Site } from '../site.ts';
import { projectMcpFiles, userMcpFiles } from './config-files.ts';
import { commandOf, type ServerEntry, serverEntries } from './server-entries.ts';

export interface ConfiguredServer extends McpServerConfig {
  /** Where it would start. */
  cwd: string;
}

export interface McpConfigs {
  /** The files that were read. */
  files: string[];
  servers: ConfiguredServer[];
  /** Why others could not be. */
  problems: string[];
}

const textsOf = (value: unknown): Record<string, string> =>
  Object.fromEntries(
    Object.entries(typeof value === 'object' ? (value ?? {}) : {}).map(([name, text]) => [name, String(text)]),
  );

/** The server itself, where the entry puts the gateway before it. */
function launchOf(entry: ServerEntry): Pick<McpServerConfig, 'command' | 'url'> {
  const words = commandOf(entry);
  const at = words.findIndex((word, index) => word === 'gateway' && words[index - 1] === 'mcp');
  const own = [entry.value.url, entry.value.httpUrl, entry.value.serverUrl].find((url) => typeof url === 'string');
  if (at < 0 || !/(?:^|[\\/])checkrein(?:@[\w.]+)?$/.test(words[at - 2] ?? '')) return { command: words, url: own };
  if (words.includes('--', at)) return { command: words.slice(words.indexOf('--', at) + 1), url: own };
  return { command: words, url: words.includes('--url') ? words[words.indexOf('--url') + 1] : own };
}

function serversIn(path: string, text: string, shared: boolean, cwd: string): ConfiguredServer[] {
  const lineOf = lineFinder(text);
  return serverEntries(path, text).map((entry, index, all) => {
    const { name, value, start } = entry;
    const next = all[index + 1]?.start ?? 0;
    const written = text.slice(start, next > start ? next : undefined);
    const offsetOf = (wanted: string) => {
      const quoted = JSON.stringify(wanted);
      return [quoted, quoted.slice(1, -1), wanted].map((form) => written.indexOf(form)).find((at) => at >= 0) ?? 0;
    };
    return {
      name,
      ...launchOf(entry),
      env: textsOf(value.env ?? value.environment),
      headers: textsOf(value.headers ?? value.http_headers),
      entry: value,
      shared,
      cwd: resolve(entry.project ?? cwd, typeof value.cwd === 'string' ? value.cwd : '.'),
      locate: (wanted) => ({
        source: path,
        line: lineOf(start + (wanted ? offsetOf(wanted) : 0)),
        part: `server ${name}`,
      }),
    };
  });
}

/** The servers of one file or project, or else of the user's hosts and the current project. Nothing is started. */
export function readMcpConfigs(site: Site, given?: string): McpConfigs {
  const target = resolve(site.cwd, given ?? '.');
  const stats = statSync(target, { throwIfNoEntry: false });
  if (!stats) throw new Error(`there is no file or folder ${target}.`);
  const own = userMcpFiles(site).map(({ path }) => path);
  const projectFiles = projectMcpFiles(stats.isDirectory() ? target : site.cwd);
  const paths = stats.isDirectory() ? [...(given === undefined ? own : []), ...projectFiles] : [target];
  const cwd = projectRoot(stats.isDirectory() ? target : site.cwd);
  const configs: McpConfigs = { files: [], servers: [], problems: [] };
  for (const path of new Set(paths)) {
    try {
      const text = readText(path);
      if (text === undefined) continue;
      const shared = projectFiles.includes(path) && !own.includes(path);
      configs.servers.push(...aboutFile(path, () => serversIn(path, text, shared, cwd)));
      configs.files.push(path);
    } catch (error) {
      configs.problems.push((error as Error).message);
    }
  }
  return configs;
}
