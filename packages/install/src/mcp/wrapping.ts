import { commandOf, type ServerEntry, type Span, serverEntries } from './server-entries.ts';

type Edit = Span & { text: string };

const GATEWAY = ['mcp', 'gateway'];
/** The space tells a list that was added from one that was there and empty. */
const ADDED_END = ' ]';

/** A JSON string is a TOML string too. */
const listed = (words: readonly string[]) => words.map((word) => JSON.stringify(word)).join(', ');
const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });

function edited(text: string, edits: Edit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}

export const isOurs = (entry: ServerEntry): boolean =>
  /(?:^|[\\/\n])checkrein(?:@[\w.]+)?\nmcp(?:\n|$)|@checkrein\/mcp/.test(commandOf(entry).join('\n'));

/** Why a server cannot be put behind the gateway, as a clause. */
export function obstacleTo({ command, args, value }: ServerEntry): string | undefined {
  if (!command) return 'it is remote, and the host may be the one that signs in to it';
  if ([value.command].flat().some((word) => typeof word !== 'string') || (args && !args.items))
    return 'its command is not a list of words';
  if (!args && /^[^/]\S*\s/.test(String(command.items ? '' : value.command))) return 'its command holds its arguments';
  const variables = Object.keys(value.env ?? value.environment ?? {});
  const needed = variables.find((name) => /^(?:HOME$|CHECKREIN_|DASHCLAW_)/.test(name));
  return needed && `it sets ${needed}, which the gateway would take for its own`;
}

function wrapping(text: string, entry: ServerEntry, launcher: string, agent: string): Edit[] {
  const { name, command, args, argsLead } = entry;
  if (!command || isOurs(entry) || obstacleTo(entry)) return [];
  const words = [...GATEWAY, `--name=${name}`, `--agent=${agent}`, '--'];
  if (command.items) return [insert(command.start + 1, `${listed([launcher, ...words])}, `)];
  const moved = `${listed(words)}, ${text.slice(command.start, command.end)}`;
  return [
    { ...command, text: JSON.stringify(launcher) + (args ? '' : `${argsLead}[${moved}${ADDED_END}`) },
    ...(args ? [insert(args.start + 1, args.items?.length ? `${moved}, ` : moved)] : []),
  ];
}

/** The first `count` items of a list, with the comma after them. */
function leading(text: string, items: Span[], count: number): Edit {
  const end = items[count - 1]?.end ?? 0;
  const comma = /^\s*, ?/.exec(text.slice(end, items[count]?.start ?? end + 2))?.[0] ?? '';
  return { start: items[0]?.start ?? 0, end: end + comma.length, text: '' };
}

function unwrapping(text: string, entry: ServerEntry, launcher: string): Edit[] {
  const { command, args, argsLead } = entry;
  const words = commandOf(entry);
  const separator = words.indexOf('--');
  if (!command || separator < 0 || listed(words.slice(0, 3)) !== listed([launcher, ...GATEWAY])) return [];
  if (command.items) return [leading(text, command.items, separator + 1)];
  // The arguments start one word later than the whole command does.
  const program = args?.items?.[separator];
  if (!args?.items || !program) return [];
  const restored = { ...command, text: text.slice(program.start, program.end) };
  const wasAdded = text.slice(program.end, args.end) === ADDED_END && text.slice(command.end, args.start) === argsLead;
  return wasAdded ? [{ ...restored, end: args.end }] : [restored, leading(text, args.items, separator + 1)];
}

/** Puts the gateway before each local server. It only adds words, so the text itself says how to take them out. */
export const withGateway = (path: string, text: string, launcher: string, agent: string): string =>
  edited(
    text,
    serverEntries(path, text).flatMap((entry) => wrapping(text, entry, launcher, agent)),
  );

export const withoutGateway = (path: string, text: string, launcher: string): string =>
  edited(
    text,
    serverEntries(path, text).flatMap((entry) => unwrapping(text, entry, launcher)),
  );
