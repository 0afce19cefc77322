// The part of fish that means the same to a POSIX shell: plain commands, quotes, variables, pipes and redirects.
import { isLiteral, type Value } from '../effects/value.ts';

const HARMLESS_OPTION = /^(?:-[lNP]+|--(?:login|no-config|private))$/;
const COMMAND_OPTION = /^(?:-[lNP]*c|--command)$/;
const ONLY_PARSES = /^(?:-n|--no-execute)$/;

/** Builtins that a POSIX shell lacks or reads otherwise, and that steer control, folders, variables or later commands. */
const OWN_BUILTIN =
  /^(?:begin|end|if|else|for|while|switch|case|functions?|func(?:save|ed)|set|read|argparse|alias|abbr|bind|complete|emit|trap|eval|source|prevd|nextd|cdh|psub|fish_\w+|__\w+)$/;
const OPERATORS = new Map(Object.entries({ and: '&&', or: '||', not: '!' }));
/** In fish these outlast the pipeline that they are part of. */
const CHANGES_SHELL = /^(?:cd|pushd|popd|export)$/;
const RUNS_NEXT_WORD = /^(?:builtin|command|exec|time|!|\w+=.*)$/s;
/** In place of a command, the path of a folder is a `cd`. */
const MAY_BE_FOLDER = /^[./~]|\/$|\$/;

const VARIABLE = String.raw`\$[A-Za-z_]\w*(?![\w[])`;
const WORD = String.raw`(?:[\p{L}\p{N}_@%+=:,./~-]|\*(?!\*)|${VARIABLE}|'[^'\\]*'|"(?:[^"\\$\x60]|${VARIABLE})*")+`;
const TOKEN = String.raw`[ \t]*(?:(?<separator>&&|\|\||[;|\n])|(?<redirect>\d?>&\d|\d?>>?(?![|&])|<(?![<>&(]))|(?<word>${WORD})|$)`;

function translate(code: string): string | undefined {
  const token = new RegExp(TOKEN, 'uy');
  const posix: string[] = [];
  let command: string | undefined;
  let mayHaveMoved = false;
  let isPiped = false;
  while (token.lastIndex < code.length) {
    const match = token.exec(code);
    if (!match) return undefined;
    const { separator, redirect, word } = match.groups ?? {};
    if (separator) {
      isPiped = separator === '|' || (isPiped && command === undefined);
      if (isPiped && CHANGES_SHELL.test(command ?? '')) return undefined;
      command = undefined;
    } else if (redirect && command === undefined) return undefined;
    else if (word && command === undefined) {
      const name = word.replace(/['"]/g, '');
      const operator = OPERATORS.get(name);
      if (operator) {
        while (operator !== '!' && /^\s*;?$/.test(posix.at(-1) ?? 'start')) posix.pop();
        posix.push(` ${operator}`);
        continue;
      }
      if (mayHaveMoved || OWN_BUILTIN.test(name) || name.startsWith('-')) return undefined;
      if (isPiped && CHANGES_SHELL.test(name)) return undefined;
      if (!RUNS_NEXT_WORD.test(name)) command = name;
      mayHaveMoved = MAY_BE_FOLDER.test(command ?? '');
    }
    posix.push(match[0]);
  }
  return posix.join('');
}

/** What `fish` runs with these arguments, as POSIX shell code. Nothing if it uses any syntax of its own. */
export function fishAsPosix(args: readonly Value[]): Value | undefined {
  const [option = '', code, ...rest] = args.slice(args.findIndex((arg) => !HARMLESS_OPTION.test(arg)));
  if (code === undefined || rest.length > 0 || !isLiteral(code)) return undefined;
  if (ONLY_PARSES.test(option) && !code.startsWith('-')) return '';
  return COMMAND_OPTION.test(option) ? translate(code) : undefined;
}
