import type { Span } from '../effects/effect.ts';
import type { Value } from '../effects/value.ts';
import type { Scope } from '../shell/scope.ts';
import type { Node } from '../shell/syntax.ts';
import type { Analysis } from './analysis.ts';

/** The file behind a stream, if it is one that the call has not written. It is read only if the stream is run as code. */
export type StreamFile = () => { path: string; text: Value } | undefined;

/** Collects what is written to a pipe, a file or a substitution. */
export interface Capture {
  text: Value;
  /** The last file that was printed whole. */
  file?: StreamFile;
}

/** Where one command runs. */
export interface Context {
  readonly analysis: Analysis;
  readonly scope: Scope;
  readonly stdin: Value | undefined;
  /** It holds only while `stdin` is one unknown stretch, as nothing else was then added to the file. */
  readonly stdinFile?: StreamFile;
  /** Absent when output goes to the terminal, and so to the agent. */
  readonly stdout: Capture | undefined;
  readonly span: Span | undefined;
}

/** How a command ends: `likely` is an ordinary program, taken to succeed; `open` is a test that could go either way. */
export type Status = 'yes' | 'no' | 'likely' | 'open';

/** Shells run programs and programs run shells. They reach each other through this. */
export interface Engine {
  runNode(node: Node, context: Context): Status;
  runCode(code: Value, context: Context): Status;
  runProgram(argv: readonly Value[], context: Context): Status;
}

/** Runs `body` and returns what it prints. */
export function captured(context: Context, body: (context: Context) => unknown): Value {
  const stdout: Capture = { text: '' };
  body({ ...context, stdout });
  return stdout.text;
}
