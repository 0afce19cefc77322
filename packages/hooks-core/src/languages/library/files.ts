import type { WriteMode } from '../../effects/effect.ts';
import { Unknown, type Value } from '../../effects/value.ts';
import type { Invocation } from '../../programs/program.ts';
import { argument, type Handler, type LibraryCall } from '../evaluator/language.ts';
import { is, reference, type Thing, textOf, wordsOf } from '../evaluator/thing.ts';

const OPEN_FILE = '<file>';
/** Files that a script may go on to run, so their text matters. */
const CODE_FILE = /\.(?:sql|py|[cm]?js|sh)$/;

/** Edit scripts compute most of their paths, so only a write whose place is known counts. */
const isPlaced = (run: Invocation, path: Value) => path !== '' && run.locate(path).zone !== 'unknown';

export function writeTo(run: Invocation, path: Value, mode: WriteMode, content: Value = Unknown.output): Value {
  if (path === '1' || path === '/dev/stdout') run.print(content);
  else if (isPlaced(run, path)) run.write(path, { mode, content });
  return '';
}

export function readFrom(run: Invocation, path: Value): Value {
  if (path === '0' || path === '/dev/stdin') return run.stdin ?? Unknown.output;
  if (/^https?:\/\//.test(path)) return run.fetch(path);
  if (!isPlaced(run, path)) return Unknown.output;
  const content = run.read(path);
  if (content === Unknown.secret) run.notes.add(`holds secrets of ${path}`);
  return (CODE_FILE.test(path) && run.peek(path)) || content;
}

export function deleteAll(run: Invocation, paths: readonly Value[], recursive: boolean): Value {
  for (const path of paths) if (path !== '') run.delete(path, { recursive });
  return '';
}

/** Says what a library function does through the program that does the same. */
function actLike(run: Invocation, command: readonly string[], paths: readonly Value[]): Value {
  if (paths.every((path) => isPlaced(run, path))) run.exec([...command, '--', ...paths]);
  return paths.at(-1) ?? '';
}

/** Modes are spelled as for C's `fopen`. */
export function openFile(run: Invocation, path: Value, mode: Value): Thing {
  if (!/^[rbt]*[wax+][wabtx+]*(?::|$)/.test(mode)) return reference(OPEN_FILE, readFrom(run, path), path);
  const [, writeMode] =
    (
      [
        ['x', 'create'],
        ['a', 'append'],
        ['w', 'replace'],
      ] as const
    ).find(([letter]) => mode.split(':')[0]?.includes(letter)) ?? [];
  // A script that has read a secret file before opening it for writing is rewriting it, not emptying it.
  const kept = run.notes.has(`holds secrets of ${path}`) ? Unknown.secret : '';
  writeTo(run, path, writeMode ?? 'edit', writeMode === 'replace' ? kept : Unknown.output);
  return reference(OPEN_FILE, writeMode ? Unknown.output : readFrom(run, path), path);
}

/** Writes to an open file, a connection or the terminal. */
export function writeInto(run: Invocation, stream: Thing | undefined, content: Value): Value {
  if (!is(stream, 'reference') || /std(?:out|err)/i.test(stream.name)) run.print(content);
  else if (stream.name.startsWith(OPEN_FILE)) writeTo(run, stream.subject ?? '', 'append', content);
  else if (/^(?:<response>|net\.|tls\.|socket\.|TCPSocket)/.test(stream.name))
    run.send(stream.subject ?? Unknown.output, content);
  return '';
}

export function changeMode(run: Invocation, mode: Value, paths: readonly Value[], flags: string[] = []): Value {
  return actLike(run, ['chmod', ...flags, mode.replace(/^0o?/, '')], paths);
}

const firstPath = (call: LibraryCall) => argument(call, 0, 'path', 'file');
const twoPaths = (call: LibraryCall) => [argument(call, 0, 'src'), argument(call, 1, 'dst')];

export const open: Handler = (call) => openFile(call.run, firstPath(call), argument(call, 1, 'mode'));
export const read: Handler = (call) => readFrom(call.run, firstPath(call));
export const replace: Handler = (call) => writeTo(call.run, firstPath(call), 'replace', textOf(call.args[1]));
export const append: Handler = (call) => writeTo(call.run, firstPath(call), 'append', textOf(call.args[1]));
export const create: Handler = (call) => writeTo(call.run, firstPath(call), 'create');
export const truncate: Handler = (call) => writeTo(call.run, firstPath(call), 'edit');
export const removeFile: Handler = (call) =>
  deleteAll(call.run, call.args.length > 1 || is(call.args[0], 'list') ? wordsOf(call.args) : [firstPath(call)], false);
export const removeTree: Handler = (call) =>
  deleteAll(call.run, is(call.args[0], 'list') ? wordsOf([call.args[0]]) : [firstPath(call)], true);
export const move: Handler = (call) => actLike(call.run, ['mv'], twoPaths(call));
export const copy: Handler = (call) => actLike(call.run, ['cp'], twoPaths(call));
export const copyTree: Handler = (call) => actLike(call.run, ['cp', '-r'], twoPaths(call));
export const link: Handler = (call) => actLike(call.run, ['ln', '-s'], twoPaths(call));
export const chmod: Handler = (call) => changeMode(call.run, argument(call, 1, 'mode'), [firstPath(call)]);
export const chown: Handler = (call) => actLike(call.run, ['chown', argument(call, 1, 'user')], [firstPath(call)]);
export const streamWrite: Handler = ({ run, receiver, args }) => writeInto(run, receiver, textOf(args[0]));
