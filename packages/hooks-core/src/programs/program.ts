import type { Deed, Site, WriteMode } from '../effects/effect.ts';
import type { Operation } from '../effects/operation.ts';
import type { Value } from '../effects/value.ts';
import type { Location } from '../paths/location.ts';
import type { World } from '../world/world.ts';

/** How a program, or one of its subcommands, reads its arguments and what it does with them. */
export interface Command {
  /**
   * Space-separated options, each with its spellings joined by commas: `-r,-R,--recursive -t,--target=`.
   * `=` takes a value, `==` two, and `=?` only an attached one. An option that takes no value needs listing
   * only for its other spellings. Subcommands inherit their parent's options and parsing style.
   */
  options?: string;
  /** Options end at the first operand, as for a program that goes on to run another. */
  optionsFirst?: boolean;
  /** `-name` is one option and equals `--name`, as in Go programs. Otherwise it is a cluster of letters. */
  singleDash?: boolean;
  /** A long option may be shortened to a unique prefix, as in GNU tools and git. */
  abbreviates?: boolean;
  /** Chosen by the first operand. A key may hold `|` between names and `*` within one. */
  subcommands?: Record<string, Command>;
  /** Space-separated options under which the command changes nothing. Subcommands inherit them. */
  dryRun?: string;
  does?: Operation;
  /** Space-separated options, one of which must be present for `does` to hold. */
  when?: string;
  /** Whatever the fields above cannot say. A command without one prints something derived from its input. */
  model?(run: Invocation): void;
}

/** Programs by base name. A key may hold `|` between names and `*` within one. */
export type Catalog = Record<string, Command>;

export interface Launch {
  /** Resolved against the current folder. */
  cwd?: Value;
  variables?: Record<string, Value>;
  /** The default is the parent's input. */
  stdin?: Value;
  /** Another machine. Variables do not follow, and the folder is unknown unless `cwd` says. */
  site?: Site;
}

export interface ShellLaunch extends Launch {
  /** `$0`, `$1` and so on. */
  args?: readonly Value[];
}

/** One run of a program: its parsed arguments, and the means to say what it does. */
export interface Invocation {
  readonly program: string;
  /** The subcommands that were chosen, as typed. */
  readonly subcommands: readonly string[];
  /** Everything after the program's name, unparsed. */
  readonly args: readonly Value[];
  /** The operands after the last subcommand. */
  readonly operands: readonly Value[];
  /** How many operands stood before `--`, if there was one. */
  readonly separator: number | undefined;
  /** Whether any of these options is on. Any spelling will do, and `--option=false` is off. */
  has(...options: string[]): boolean;
  /** The last value given to an option. */
  value(option: string): Value | undefined;
  values(option: string): readonly Value[];

  /** Absent when nothing is piped or redirected in. */
  readonly stdin: Value | undefined;
  /** Nothing is piped in, and the caller can type into the program with no check on what it types. */
  readonly takesTyping: boolean;
  /** What the program reads from its input: what is piped in, or else what may be typed. */
  readonly input: Value;
  readonly cwd: Value;
  readonly site: Site;
  readonly world: World;
  /** A variable that the call itself set. */
  variable(name: string): Value | undefined;
  /** Those of the call's own variables whose names are `wanted`. */
  variables(wanted: (name: string) => boolean): Record<string, Value>;
  /** The same run, with paths resolved from another folder, as after `git -C`. */
  from(folder: Value): Invocation;
  /** The same run, with paths on another machine. */
  at(site: Site): Invocation;
  locate(path: Value): Location;
  /** Where a relative path really leads after a `cd` that failed unchecked. */
  locateStranded(path: Value): Location | undefined;
  /** The text of a file, if the call wrote it earlier or the world knows it. This is not an effect. */
  peek(path: Value): Value | undefined;
  /** The paths that the call has written so far. */
  readonly written: readonly string[];
  /** Facts that one command of the call leaves for later ones, such as "a commit was made". */
  readonly notes: Set<string>;

  print(output: Value): void;
  /** Reads a file and prints it unchanged, so that an interpreter further down the pipe can follow it. */
  printFile(path: Value): void;
  /** Returns what the call wrote there earlier, or else an unknown value with the file's origin. */
  read(path: Value, options?: { recursive?: boolean }): Value;
  write(path: Value, options?: { mode?: WriteMode; content?: Value }): void;
  delete(path: Value, options?: { recursive?: boolean; movedTo?: Value }): void;
  /** Records a new symlink at `path`, so that later paths resolve through it. */
  link(path: Value, target: Value): void;
  /** Returns the unknown response. */
  fetch(url: Value, beside?: { login?: Value; headers?: Value }): Value;
  send(url: Value, data: Value): void;
  /** `subject` names what is affected. The default is the command line. */
  perform(operation: Operation, subject?: Value): void;
  /** Any effect that has no method of its own. */
  emit(deed: Deed): void;

  /** Runs another program and returns its output, which the caller may `print`. */
  exec(argv: readonly Value[], launch?: Launch): Value;
  /** Runs shell code in a new shell and returns its output. Unknown code becomes an `execute` effect. */
  shell(code: Value, launch?: ShellLaunch): Value;
  /**
   * Analyses stored code, such as a script file, within `body`. Only definite findings count there,
   * and a script that is already being followed is skipped.
   */
  follow(script: string, body: () => void): void;
  /**
   * Hands the code in a file to `analyse`: directly if the call wrote the file, through `follow` if the
   * world knows it, and not at all otherwise. `/dev/stdin` is the input, or the stored file that it comes from.
   */
  load(path: Value, analyse: (code: Value) => void): void;
  /** Counts work against the call's step limit, and throws past it. */
  spend(steps: number): void;
}
