import { commandLine, oneLine } from '../../decision/evidence.ts';
import type { EffectOf } from '../../effects/effect.ts';
import { display } from '../../effects/value.ts';
import { baseName } from '../../paths/posix-path.ts';
import { readCommandLine } from '../../programs/run-program.ts';
import { anyCaseGlob } from './glob.ts';
import { withHome } from './home.ts';

const QUOTED = /"([^"]*)"|'([^']*)'/g;
/** How many options, with their values, may stand between a program and its subcommand. */
const MAX_LEADING_WORDS = 32;

const isOption = (word: string) => word.length > 1 && word.startsWith('-');
const mayTakeValue = (word = '') => isOption(word) && !word.includes('=') && !word.startsWith('--no-');

/** For a program whose options are not described: how many of the first operands may really be options' values. */
function doubtfulOperands(args: readonly string[]): number {
  const leading = args.slice(0, MAX_LEADING_WORDS);
  const certain = leading.findIndex((word, at) => !isOption(word) && !mayTakeValue(leading[at - 1]));
  return certain < 0 ? 0 : leading.slice(0, certain).filter((word) => !isOption(word)).length;
}

/** A command line as the program itself reads it. */
function read(program: string, args: readonly string[]) {
  const { subcommands, parsed, prepared } = readCommandLine(program, args);
  const known = [...parsed.grammar.options];
  const options = parsed.given.map(({ name, value }) => ({
    name,
    value,
    spellings: [name, ...known.filter(([, option]) => option.name === name).map(([spelling]) => spelling)],
  }));
  return {
    options,
    operands: [...subcommands, ...parsed.operands],
    isUnderstood: subcommands.length > 0,
    isDryRun: parsed.has('--help', ...prepared.dryRun),
  };
}

/** Matches when the pattern's options are present, in any spelling and place, and the operands match in order. */
function inAnyOrder(program: string, words: readonly string[]): (args: readonly string[]) => boolean {
  const pattern = read(program, words);
  const last = words.at(-1) ?? '';
  const isOpen = last.endsWith('*');
  // The star of `--force*` covers the operands that would follow it.
  const takesMoreOperands = isOpen && last !== pattern.operands.at(-1);
  const isOnePath = pattern.operands.length === 1 && pattern.operands.join().includes('/');
  const operandsMatch = anyCaseGlob(pattern.operands.join(' '));
  const wanted = pattern.options.map(({ name, value = '*' }) => ({
    isName: anyCaseGlob(name),
    isValue: anyCaseGlob(value),
  }));

  return (args) => {
    const { options, operands, isUnderstood, isDryRun } = read(program, args);
    if (isDryRun && !isOpen) return false;
    const meets = ({ isName, isValue }: (typeof wanted)[number], { spellings, value = '' }: (typeof options)[number]) =>
      spellings.some(isName) && isValue(value);
    if (!wanted.every((want) => options.some((option) => meets(want, option)))) return false;
    if (isOnePath && operands.some(operandsMatch)) return true;
    const starts = Array.from({ length: isUnderstood ? 1 : doubtfulOperands(args) + 1 }, (_, start) => start);
    const count = takesMoreOperands ? pattern.operands.length : operands.length;
    return starts.some((start) => operandsMatch(operands.slice(start, start + count).join(' ')));
  };
}

function compile(pattern: string): (run: EffectOf<'run'>) => boolean {
  const [first = '', ...words] = oneLine(pattern.replace(QUOTED, '$1$2')).split(' ');
  const program = first.includes('/') && !first.startsWith('*') ? baseName(first) : first;
  const isNamed = !/[*?]/.test(program);
  const programMatches = anyCaseGlob(program);
  const lineMatches = anyCaseGlob([program, ...words].join(' '));
  const argumentsMatch = inAnyOrder(program, words);
  return (run) => {
    const isProgram = programMatches(run.program);
    if (!isProgram && isNamed) return false;
    const line = oneLine(commandLine(run));
    if (lineMatches(line) || (words.at(-1) === '*' && lineMatches(`${line} `))) return true;
    return isProgram && (words.length === 0 || argumentsMatch(run.args.map(display)));
  };
}

/** Matches one run of a program, whatever its case, path, quoting, spacing and spelling of options. */
export const commandPattern = (pattern: string) => withHome(pattern, compile);
