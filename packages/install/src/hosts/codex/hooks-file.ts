import { getNodeValue } from 'jsonc-parser';
import { type ConfigFile, checkedFile } from '../../config/config-file.ts';
import { type Handlers, hookGroupsFile } from '../../config/hook-groups.ts';
import { assertReadBy, parseObject } from '../../config/json-text.ts';

const TOP_LEVEL_KEYS = ['description', 'hooks'];
const HANDLER_TYPES = ['command', 'mcp_tool', 'prompt', 'agent'];

interface CodexHandler {
  type?: string;
  command?: string;
  timeout?: number;
  onFailure?: string;
}

export interface PlacedHandler {
  event: string;
  /** The group's index and the handler's, as `0:1`. */
  position: string;
  matcher: string | undefined;
  handler: CodexHandler;
}

const listOf = <Element>(value: Element[] | undefined): Element[] => (Array.isArray(value) ? value : []);

function contentOf(text: string): { hooks?: Record<string, { matcher?: string; hooks?: CodexHandler[] }[]> } {
  const root = parseObject(text);
  return root ? getNodeValue(root) : {};
}

/** Every handler in a hooks file, in its order. */
export const handlersIn = (text: string): PlacedHandler[] =>
  Object.entries(contentOf(text).hooks ?? {}).flatMap(([event, groups]) =>
    listOf(groups).flatMap((group, at) =>
      listOf(group?.hooks).map((handler, index) => ({
        event,
        position: `${at}:${index}`,
        matcher: group.matcher,
        handler,
      })),
    ),
  );

/** Over any of these, Codex drops the whole file and runs on unguarded. */
function assertAccepted(text: string): void {
  assertReadBy('Codex', text, { comments: false });
  const key = Object.keys(contentOf(text)).find((name) => !TOP_LEVEL_KEYS.includes(name));
  if (key) throw new Error(`Codex ignores the whole file because of the key ${JSON.stringify(key)}. Remove that key`);
  const odd = handlersIn(text).find(({ handler }) => !HANDLER_TYPES.includes(handler?.type ?? ''));
  if (odd) throw new Error(`Codex ignores the whole file because a ${odd.event} hook has a type that it does not know`);
}

export const codexHooksFile = (path: string, handlers: Handlers): ConfigFile =>
  checkedFile(hookGroupsFile(path, handlers), assertAccepted);
