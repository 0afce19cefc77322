import { commandLine, oneLine } from '../../decision/evidence.ts';
import type { EffectOf } from '../../effects/effect.ts';
import { display } from '../../effects/value.ts';
import { baseName } from '../../paths/posix-path.ts';
import { anyCaseGlob } from './glob.ts';

const CLUSTER = /^-[A-Za-z]{2,}$/;
const QUOTED = /"([^"]*)"|'([^']*)'/g;
/** How many options, with their values, may stand between a program and its subcommand. */
const MAX_LEADING_WORDS = 32;

const isOption = (word: string) => word.length > 1 && word.startsWith('-');
const lettersOf = (option: string) => (CLUSTER.test(option) ? [...option.slice(1)].map((letter) => `-${letter}`) : []);
const mayTakeValue = (word = '') => isOption(word) && !word.includes('=') && !word.startsWith('--no-');

/** The positions at which the subcommand may stand, as in `git -C api push`. */
function subcommandPositions(args: readonly string[]): number[] {
  const positions: number[] = [];
  for (const [at, word] of args.slice(0, MAX_LEADING_WORDS).entries()) {
    if (isOption(word)) continue;
    positions.push(at);
    if (!mayTakeValue(args[at - 1])) break;
  }
  return positions;
}

/** Matches when the pattern's options are present anywhere, and its other words are the operands in order. */
function inAnyOrder(words: readonly string[]): (args: readonly string[]) => boolean {
  const last = words.at(-1) ?? '';
  const isOpen = last.endsWith('*');
  const wanted = words.filter(isOption).map((option) => ({
    whole: anyCaseGlob(option),
    letters: lettersOf(option.replace(/\*$/, '').toLowerCase()),
  }));
  const operandWords = words.filter((word) => !isOption(word));
  const operandsMatch = anyCaseGlob(operandWords.join(' '));
  return (args) => {
    const options = args.filter(isOption);
    const given = options.flatMap((option) => [option, ...lettersOf(option.toLowerCase())]);
    const hasOptions = wanted.every(
      ({ whole, letters }) =>
        given.some(whole) || (letters.length > 0 && letters.every((letter) => given.includes(letter))),
    );
    if (!hasOptions) return false;
    const isNamed = (option: string) =>
      wanted.some(({ whole }) => whole(option)) ||
      wanted.some(({ letters }) => letters.includes(option.slice(0, 2).toLowerCase()));
    return [0, ...subcommandPositions(args)].some((start) => {
      const rest = args.slice(start);
      if (!isOpen && !rest.filter(isOption).every(isNamed)) return false;
      const operands = rest.filter((word) => !isOption(word));
      // The star of `--force*` covers the operands that would follow it.
      return operandsMatch((isOpen && isOption(last) ? operands.slice(0, operandWords.length) : operands).join(' '));
    });
  };
}

/** Matches one run of a program, whatever its case, path, quoting, spacing and order of options. */
export function commandPattern(pattern: string): (run: EffectOf<'run'>) => boolean {
  const [first = '', ...words] = oneLine(pattern.replace(QUOTED, '$1$2')).split(' ');
  const program = first.includes('/') && !first.startsWith('*') ? baseName(first) : first;
  const programMatches = anyCaseGlob(program);
  const lineMatches = anyCaseGlob([program, ...words].join(' '));
  const argumentsMatch = inAnyOrder(words);
  return (run) => {
    const isProgram = programMatches(run.program);
    if (!isProgram && !/[*?]/.test(program)) return false;
    const line = oneLine(commandLine(run));
    if (lineMatches(line) || (words.at(-1) === '*' && lineMatches(`${line} `))) return true;
    return isProgram && words.length > 0 && argumentsMatch(run.args.map(display));
  };
}
