import type { Value } from '../effects/value.ts';
import type { Command } from './program.ts';

interface Option {
  /** The first spelling. */
  name: string;
  takes: 0 | 1 | 2 | 'attached';
}

/** How the arguments of one command are read, with everything that it inherits. */
export interface Grammar {
  options: ReadonlyMap<string, Option>;
  optionsFirst: boolean;
  singleDash: boolean;
  abbreviates: boolean;
}

const TAKES = { '': 0, '=': 1, '==': 2, '=?': 'attached' } as const;
const OFF = /^(?:false|0|no|none)$/i;

const normalise = (spelling: string, singleDash: boolean) =>
  singleDash && spelling.startsWith('--') ? spelling.slice(1) : spelling;

export function compileGrammar(command: Command, parent?: Grammar): Grammar {
  const singleDash = command.singleDash ?? parent?.singleDash ?? false;
  const options = new Map(parent?.options);
  for (const declaration of command.options?.split(/\s+/) ?? []) {
    const [, list = '', suffix = ''] = /^(.*?)(==|=\?|=)?$/.exec(declaration) ?? [];
    const spellings = list.split(',').map((spelling) => normalise(spelling, singleDash));
    const option: Option = { name: spellings[0] ?? '', takes: TAKES[suffix as keyof typeof TAKES] };
    for (const spelling of spellings) options.set(spelling, option);
  }
  const abbreviates = command.abbreviates ?? parent?.abbreviates ?? false;
  return { options, singleDash, abbreviates, optionsFirst: command.optionsFirst ?? parent?.optionsFirst ?? false };
}

/** The one option parser. It reads a command line piece by piece, since each subcommand brings its own grammar. */
export class Arguments {
  readonly operands: Value[] = [];
  separator: number | undefined;
  /** `value` is absent for a plain switch. */
  readonly given: { name: string; value: Value | undefined; takesValue: boolean }[] = [];
  private at = 0;

  constructor(
    private readonly args: readonly Value[],
    public grammar: Grammar,
  ) {}

  /** Reads options up to the next operand and returns it, still unread. */
  peekOperand(): Value | undefined {
    for (; this.at < this.args.length && this.separator === undefined; this.at++) {
      const arg = this.args[this.at] as Value;
      if (arg === '--') this.separator = this.operands.length;
      else if (arg.length < 2 || arg[0] !== '-') break;
      else if (arg[1] === '-' || this.grammar.singleDash || this.grammar.options.has(arg)) this.readWhole(arg);
      else this.readCluster(arg);
    }
    return this.args[this.at];
  }

  skipOperand(): void {
    this.at++;
  }

  readRest(): this {
    for (let operand = this.peekOperand(); operand !== undefined; operand = this.peekOperand()) {
      if (this.grammar.optionsFirst) {
        for (; this.at < this.args.length; this.at++) this.operands.push(this.args[this.at] as Value);
      } else {
        this.operands.push(operand);
        this.at++;
      }
    }
    return this;
  }

  has(...spellings: string[]): boolean {
    return (
      this.given.length > 0 &&
      spellings.some((spelling) => {
        const name = this.nameOf(spelling);
        const last = this.given.findLast((given) => given.name === name);
        return last !== undefined && (last.value === undefined || last.takesValue || !OFF.test(last.value));
      })
    );
  }

  value(spelling: string): Value | undefined {
    return this.values(spelling).at(-1);
  }

  values(spelling: string): Value[] {
    const name = this.nameOf(spelling);
    return this.given.flatMap((given) => (given.name === name && given.value !== undefined ? [given.value] : []));
  }

  private nameOf(spelling: string): string {
    const normal = normalise(spelling, this.grammar.singleDash);
    return this.grammar.options.get(normal)?.name ?? normal;
  }

  private readWhole(arg: Value): void {
    const equals = arg.indexOf('=');
    const spelling = normalise(equals < 0 ? arg : arg.slice(0, equals), this.grammar.singleDash);
    const option = this.grammar.options.get(spelling) ?? this.abbreviated(spelling);
    this.record(option ?? { name: spelling, takes: 0 }, equals < 0 ? undefined : arg.slice(equals + 1));
  }

  private abbreviated(prefix: string): Option | undefined {
    if (!this.grammar.abbreviates || prefix.length < 3) return undefined;
    const matches = new Set<Option>();
    for (const [spelling, option] of this.grammar.options) if (spelling.startsWith(prefix)) matches.add(option);
    return matches.size === 1 ? [...matches][0] : undefined;
  }

  private readCluster(arg: Value): void {
    for (let at = 1; at < arg.length; at++) {
      const spelling = `-${arg[at]}`;
      const option = this.grammar.options.get(spelling) ?? { name: spelling, takes: 0 };
      const rest = arg.slice(at + 1);
      const endsCluster = option.takes !== 0 || rest[0] === '=';
      this.record(option, endsCluster && rest ? rest.slice(rest[0] === '=' && rest.length > 1 ? 1 : 0) : undefined);
      if (endsCluster) return;
    }
  }

  private record({ name, takes }: Option, attached: Value | undefined): void {
    const takesValue = takes === 1 || takes === 2;
    this.given.push({ name, value: attached ?? (takesValue ? this.args[++this.at] : undefined), takesValue });
    if (takes === 2) this.given.push({ name, value: this.args[++this.at], takesValue });
  }
}

/** A parser for a command without subcommands. */
export function optionParser(command: Command): (args: readonly Value[]) => Arguments {
  const grammar = compileGrammar(command);
  return (args) => new Arguments(args, grammar).readRest();
}
