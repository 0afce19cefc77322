import { type Fields, isFields } from '../../hosts/payload.ts';

const MAX_DEPTH = 4;

/** `readTextFile`, `read-text-file` and `READ_TEXT_FILE` all become `read_text_file`. */
export const snakeCase = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '_');

const alternatives = (list: string) => list.trim().split(/\s+/).join('|');

/** Matches a snake-case name that holds one of these space-separated words. */
export const anyWord = (list: string): RegExp => new RegExp(`(?:^|_)(?:${alternatives(list)})(?:_|$)`);

/** Matches a snake-case name that is one of these. */
export const anyName = (list: string): RegExp => new RegExp(`^(?:${alternatives(list)})$`);

/** One object in a tool's arguments. Every name is in snake case. */
export class ToolUse {
  private readonly entries: [string, unknown][];

  constructor(
    readonly server: string,
    readonly tool: string,
    fields: Fields,
    private readonly outer?: ToolUse,
  ) {
    this.entries = Object.entries(fields).map(([key, value]) => [snakeCase(key), value]);
  }

  /** Whether the tool's name, or its server's, holds one of the words. */
  isAbout(words: RegExp): boolean {
    return words.test(this.tool) || words.test(this.server);
  }

  /** The value of such an argument, here or in an object around this one. */
  value(key: RegExp): unknown {
    return this.entries.find(([name]) => key.test(name))?.[1] ?? this.outer?.value(key);
  }

  text(key: RegExp): string | undefined {
    const value = this.value(key);
    return typeof value === 'string' ? value : undefined;
  }

  /** Each string that such an argument of this object holds, alone or in a list, with the argument's name. */
  texts(key: RegExp): [name: string, text: string][] {
    return this.entries.flatMap(([name, value]) =>
      key.test(name)
        ? [value].flat().flatMap((item): [string, string][] => (typeof item === 'string' && item ? [[name, item]] : []))
        : [],
    );
  }

  /** This object and those inside it, but for the ones under a `skipped` name. */
  *withNested(skipped: RegExp, depth = 0): Generator<ToolUse> {
    yield this;
    for (const [name, value] of depth < MAX_DEPTH ? this.entries : []) {
      if (skipped.test(name)) continue;
      for (const inner of [value].flat().filter(isFields))
        yield* new ToolUse(this.server, this.tool, inner, this).withNested(skipped, depth + 1);
    }
  }
}
