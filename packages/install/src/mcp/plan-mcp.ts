import type { StateLayout } from '@checkrein/sdk/local';
import type { Draft } from '../config/draft.ts';
import { aboutFile, mentions } from '../config/text-file.ts';
import { launcherPath } from '../pin/launcher.ts';
import type { Site } from '../site.ts';
import { HOOKLESS_APPS, type McpFile, userMcpFiles } from './config-files.ts';
import { withOwnServer, withoutOwnServer } from './registration.ts';
import { serverEntries } from './server-entries.ts';
import { isOurs, obstacleTo, withGateway, withoutGateway } from './wrapping.ts';

/** True sets a thing up and false takes it out. Left out, it stays as it is. */
export interface McpChoice {
  server?: boolean;
  gateway?: boolean;
}

function draftFile(
  { host, path, key }: McpFile,
  { server, gateway }: McpChoice,
  store: StateLayout,
  draft: Draft,
): void {
  const launcher = launcherPath(store);
  const before = draft.read(path);
  const after = aboutFile(path, () => {
    let text = before;
    if (text && gateway !== undefined)
      text = gateway ? withGateway(path, text, launcher, host) : withoutGateway(path, text, launcher);
    if (key && server) text = withOwnServer(path, text, key, launcher);
    if (key && text && server === false) text = withoutOwnServer(path, text, key, launcher);
    // An edit that broke the file is never written.
    serverEntries(path, text ?? '');
    return text;
  });
  if (after !== before) draft.write(path, after);
}

const leftOut = ({ path }: McpFile, draft: Draft) =>
  serverEntries(path, draft.read(path) ?? '').flatMap((entry) => {
    const obstacle = !isOurs(entry) && obstacleTo(entry);
    return obstacle ? `The MCP server ${JSON.stringify(entry.name)} in ${path} is not wrapped: ${obstacle}.` : [];
  });

/** Drafts the user's MCP configs of the `named` hosts, or else of the `guarded` ones and of the apps without hooks. */
export function planMcp(
  choice: McpChoice,
  { named, guarded }: { named: string[]; guarded: string[] },
  { site, store, draft }: { site: Site; store: StateLayout; draft: Draft },
): { files: McpFile[]; skipped: string[] } {
  if (choice.server === undefined && choice.gateway === undefined) return { files: [], skipped: [] };
  const hosts = named.length > 0 ? named.map((id) => id.toLowerCase()) : [...guarded, ...HOOKLESS_APPS];
  const files = userMcpFiles(site).filter(({ host }) => hosts.includes(host));
  for (const file of files) draftFile(file, choice, store, draft);
  return { files, skipped: choice.gateway ? files.flatMap((file) => leftOut(file, draft)) : [] };
}

export const distinctFiles = (files: McpFile[]): McpFile[] => [
  ...new Map(files.map((file) => [file.path, file])).values(),
];

/** Also looks in the usual files: an entry that outlived the runtime could not start its server. */
export function draftMcpRemoval(recorded: McpFile[], site: Site, store: StateLayout, draft: Draft): void {
  for (const file of distinctFiles([...userMcpFiles(site), ...recorded])) {
    if (mentions(file.path, JSON.stringify(launcherPath(store)).slice(1, -1)))
      draftFile(file, { server: false, gateway: false }, store, draft);
  }
}
