import type { Span } from '../effects/effect.ts';
import type { Value } from '../effects/value.ts';

/** Braces are already expanded, and unquoted glob characters are already wildcards. */
export type Word = readonly Part[];

export type Part =
  | { type: 'text'; text: Value; quoted: boolean }
  | Parameter
  | { type: 'command'; body: Node; quoted: boolean }
  | { type: 'process'; body: Node; direction: '<' | '>' }
  /** Arithmetic. `inner` holds the substitutions that it runs. */
  | { type: 'number'; inner: Word };

export interface Parameter {
  type: 'parameter';
  name: string;
  quoted: boolean;
  /** Written as `$name`, so that letters which brace expansion puts after it lengthen the name. */
  bare?: boolean;
  prefix?: '!' | '#';
  index?: Word;
  /** As written: `:-`, `##`, `//` and so on. */
  operator?: string;
  operands?: readonly Word[];
}

export interface Assignment {
  name: string;
  append: boolean;
  /** One word, or the items of an array. */
  words: readonly Word[];
  array: boolean;
}

/** The builtins whose arguments may be assignments. */
export const DECLARERS: ReadonlySet<string> = new Set(['export', 'local', 'declare', 'typeset', 'readonly']);

export interface Redirect {
  /** `<<` stands for every here-document and here-string, with the text in `target`. */
  operator: '>' | '>>' | '<' | '<>' | '<&' | '>&' | '>|' | '&>' | '&>>' | '<<';
  descriptor: number | undefined;
  target: Word;
}

export interface SimpleCommand {
  type: 'simple';
  assignments: readonly Assignment[];
  words: readonly Word[];
  /** The assignments among the arguments of `export`, `local` and their kin. */
  declarations: readonly Assignment[];
  redirects: readonly Redirect[];
  span: Span | undefined;
}

interface Branch {
  condition: Node;
  body: Node;
}

export type Node =
  | SimpleCommand
  | { type: 'sequence'; nodes: readonly Node[] }
  | { type: 'logical'; nodes: readonly Node[]; operators: readonly ('&&' | '||')[] }
  | { type: 'pipeline'; nodes: readonly Node[] }
  | { type: 'not'; body: Node }
  | { type: 'subshell'; body: Node }
  | { type: 'redirected'; body: Node; redirects: readonly Redirect[]; span: Span | undefined }
  | { type: 'if'; branches: readonly Branch[]; otherwise: Node | undefined }
  /** Without `items`, the loop runs over the positional parameters. */
  | { type: 'for'; name: string; items: readonly Word[] | undefined; body: Node }
  | { type: 'while'; condition: Node; body: Node }
  | { type: 'case'; subject: Word; arms: readonly { patterns: readonly Word[]; body: Node; fallsThrough: boolean }[] }
  | { type: 'function'; name: string; body: Node }
  /** One comparison of `[[ ]]`. An empty operator is one that analysis never decides. */
  | { type: 'test'; operator: string; operands: readonly Word[] };
