// Edits TOML in place, a table at a time, so that comments and layout stay.
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';

/** @throws with the line of the first error. */
export function parseToml(text: string, tomlVersion: '1.0' | '1.1' = '1.1'): AST.TOMLProgram {
  try {
    // Blanking a byte order mark keeps every offset.
    return parseTOML(text.replace(/^\uFEFF/, ' '), { tomlVersion });
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new Error(`it is not valid TOML (line ${error.lineNumber}: ${error.message})`);
  }
}

function isValid(text: string, tomlVersion: '1.0' | '1.1'): boolean {
  try {
    return Boolean(parseToml(text, tomlVersion));
  } catch {
    return false;
  }
}

/** @throws with the line of the first error. */
export const tomlValue = (text: string): unknown => getStaticTOMLValue(parseToml(text));

/** The tables that have a `[header]`. */
export const tablesIn = (text: string): AST.TOMLTable[] =>
  parseToml(text).body[0].body.filter((node) => node.type === 'TOMLTable');

const header = (path: readonly string[]) =>
  path.map((key) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key))).join('.');

const lineBreakOf = (text: string) => (text.includes('\r\n') ? '\r\n' : '\n');

/** Returns an edited text if it is valid: as TOML 1.0, unless the original needed 1.1 already. */
function checked(original: string, edited: string, path: readonly string[]): string {
  if (isValid(edited, isValid(original, '1.0') ? '1.0' : '1.1')) return edited;
  throw new Error(`"${path[0]}" is written inline or with dotted keys. Write it with [table] headers`);
}

export function appendTable(text: string, path: readonly string[], line: string): string {
  const gap = text === '' ? [] : text.endsWith('\n') ? [''] : ['', ''];
  return checked(text, text + [...gap, `[${header(path)}]`, line, ''].join(lineBreakOf(text)), path);
}

export const prependLine = (text: string, { key }: AST.TOMLTable, line: string): string =>
  text.slice(0, key.range[1]) + text.slice(key.range[1]).replace(/^.*/, (rest) => rest + lineBreakOf(text) + line);

export const renameTable = (text: string, { key }: AST.TOMLTable, path: readonly string[]): string =>
  text.slice(0, key.range[0]) + header(path) + text.slice(key.range[1]);

/** Removes a table, and the blank line before it. */
export const removeTable = (text: string, { range: [start, end] }: AST.TOMLTable): string =>
  text.slice(0, start).replace(/(?<=\n)\r?\n$/, '') + text.slice(end).replace(/^[ \t]*\r?\n/, '');
