// The config shape `{ "hooks": { EVENT: [ { "matcher", "hooks": [HANDLER] } ] } }`, which several hosts share,
// and its flat form `{ "hooks": { EVENT: [HANDLER] } }`.
import { getNodeValue, type Node } from 'jsonc-parser';
import { namesHookProgram } from '../pin/hook-program.ts';
import type { ConfigFile } from './config-file.ts';
import { append, member, parseObject, remove } from './json-text.ts';

/** Each host adds fields of its own. */
interface Handler {
  command: string;
  args?: string[];
}

/** Our handler for each event. */
export type Handlers = Record<string, Handler>;

interface Entry {
  event: string;
  group: Node;
  handler: Node;
}

const elementsOf = (node: Node | undefined) => (node?.type === 'array' ? (node.children ?? []) : []);

function ourEntries(text: string): Entry[] {
  const events = member(parseObject(text), 'hooks');
  if (events?.type !== 'object') return [];
  return (events.children ?? []).flatMap(({ children: [key, groups] = [] }) =>
    elementsOf(groups).flatMap((group) =>
      (member(group, 'hooks') ? elementsOf(member(group, 'hooks')) : [group])
        .filter((handler) => namesHookProgram(JSON.stringify(getNodeValue(handler))))
        .map((handler) => ({ event: key?.value, group, handler })),
    ),
  );
}

/** Our handler for an event, as the text holds it. */
export function installedHandler(text: string, event: string): Handler | undefined {
  const entry = ourEntries(text).find((candidate) => candidate.event === event);
  return entry && getNodeValue(entry.handler);
}

/** A host that saves its settings may reorder keys, which is no change. */
const canonical = (handler: object) => JSON.stringify(Object.entries(handler).sort());

function isAsWanted({ event, group, handler }: Entry, handlers: Handlers): boolean {
  const wanted = handlers[event];
  const matchesAll = ['', '*'].includes(member(group, 'matcher')?.value ?? '');
  return wanted !== undefined && matchesAll && canonical(getNodeValue(handler)) === canonical(wanted);
}

/** Removes a handler, and with it each container that held nothing else, up to the `hooks` key. */
function removeEntry(text: string, { group, handler }: Entry): string {
  const isAlone = (node: Node) =>
    (node.parent?.type === 'property' ? node.parent : node).parent?.children?.length === 1;
  const groups = group.parent ?? group;
  const events = groups.parent?.parent ?? groups;
  return remove(text, [handler, group, groups].find((node) => !isAlone(node)) ?? events);
}

function removeUnwanted(text: string, handlers: Handlers): string {
  const entries = ourEntries(text);
  const unwanted = entries.find(
    (entry, index) => !isAsWanted(entry, handlers) || entries.findIndex(({ event }) => event === entry.event) < index,
  );
  return unwanted ? removeUnwanted(removeEntry(text, unwanted), handlers) : text;
}

/** Ours goes last, so that other tools' hooks keep their places. */
function addGroup(text: string, event: string, group: object): string {
  const root = parseObject(text);
  if (!root) return addGroup(text.trim() ? `${text.trimEnd()}\n{}\n` : '{}\n', event, group);
  const events = member(root, 'hooks');
  if (!events) return append(text, root, { [event]: [group] }, 'hooks');
  if (events.type !== 'object') throw new Error('"hooks" is not an object');
  const groups = member(events, event);
  if (!groups) return append(text, events, [group], event);
  if (groups.type !== 'array') throw new Error(`"hooks.${event}" is not a list`);
  return append(text, groups, group);
}

function hooksFile(path: string, handlers: Handlers, wrap: (handler: Handler) => object): ConfigFile {
  return {
    path,
    withGuard(original = '') {
      let text = removeUnwanted(original, handlers);
      for (const [event, handler] of Object.entries(handlers)) {
        if (!installedHandler(text, event)) text = addGroup(text, event, wrap(handler));
      }
      return text;
    },
    withoutGuard: (text) => removeUnwanted(text, {}),
  };
}

const groupOf = (handler: Handler) => ({ hooks: [handler] });

/** A JSON file that we share with its owner and with other tools. */
export const hookGroupsFile = (path: string, handlers: Handlers): ConfigFile => hooksFile(path, handlers, groupOf);

/** The same in the flat form. */
export const hookListFile = (path: string, handlers: Handlers): ConfigFile =>
  hooksFile(path, handlers, (handler) => handler);

/** The whole content of a hooks file that is ours alone. */
export const hookGroupsOf = (handlers: Handlers) => ({
  hooks: Object.fromEntries(Object.entries(handlers).map(([event, handler]) => [event, [groupOf(handler)]])),
});
