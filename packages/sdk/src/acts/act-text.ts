import type { Act } from '../wire/act.ts';
import type { ActionRecord } from '../wire/actions.ts';
import { commandOfArgv } from './act-to-call.ts';

/** The part of an act that a person edits. */
export function textOf(act: Act): string {
  switch (act.kind) {
    case 'shell':
      return act.command;
    case 'argv':
      return commandOfArgv(act.argv);
    case 'sql':
      return act.statement;
    case 'http':
      return act.request.url;
    case 'file':
      return act.file.path;
    case 'tool':
      return JSON.stringify(act.arguments ?? {});
  }
}

/** All of an act that says what it does. */
export function linesOf(act: Act): string[] {
  if (act.kind === 'http') return [`${act.request.method} ${act.request.url}`, act.request.body_excerpt ?? ''];
  if (act.kind === 'file') return [`${act.file.operation ?? 'write'} ${act.file.path}`, act.file.content_excerpt ?? ''];
  if (act.kind === 'tool') return [`${act.name} ${textOf(act)}`, ...(act.effects ?? []).flatMap(linesOf)];
  return [textOf(act)];
}

function declaredLines({
  declared: { target, write_paths, content, metadata },
  systems_touched,
}: ActionRecord): string[] {
  const fields = {
    Target: target,
    Systems: systems_touched.join(', '),
    Writes: write_paths?.join(', '),
    Metadata: metadata && JSON.stringify(metadata),
    Content: content,
  };
  return Object.entries(fields).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
}

/** What an approver is shown of a request: its act, and what was declared with it. */
export const shownLinesOf = (request: ActionRecord): string[] =>
  [...(request.act ? linesOf(request.act) : []), ...declaredLines(request)].filter(Boolean);

/** The goal, unless it only repeats the act. A hook has none, and names its tool and input in that place. */
export function statedGoal({ created_by, declared_goal, act }: ActionRecord): string | undefined {
  const repeats = act && linesOf(act)[0]?.includes(declared_goal.replace(/^\w+: /, ''));
  return created_by === 'hook' || repeats ? undefined : declared_goal;
}

const PIECE = /'([^']*)'|"([^"$`\\]*)"|\\(.)|([^\s'"\\$`|&;<>()*?~#]+)|(\s+)|(.)/gs;

/** Splits at spaces and takes off quotes. @throws on what only a shell would give a meaning. */
function wordsOf(text: string): string[] {
  const words = [''];
  for (const [, single, double, escaped, plain, space, other] of text.trim().matchAll(PIECE)) {
    if (other)
      throw new Error(
        `this command runs with no shell, so ${other} has no meaning. Put it in single quotes, or use sh -c.`,
      );
    words.push(space ? '' : `${words.pop()}${single ?? double ?? escaped ?? plain}`);
  }
  return words;
}

function argumentsOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('a tool\'s arguments are edited as JSON, such as {"amount": 50}.');
  }
}

export function withText(act: Act | null, text: string): Act {
  if (!act) throw new Error('this request has no act to edit. Deny it with a reason that says what to do instead.');
  if (text.trim() === '') throw new Error('the edit is empty.');
  switch (act.kind) {
    case 'shell':
      return { ...act, command: text };
    case 'argv':
      return { ...act, argv: wordsOf(text) };
    case 'sql':
      return { ...act, statement: text };
    case 'http':
      return { ...act, request: { ...act.request, url: text } };
    case 'file':
      return { ...act, file: { ...act.file, path: text } };
    case 'tool':
      return { ...act, arguments: argumentsOf(text) };
  }
}
