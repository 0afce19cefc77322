import { asPattern, type Value } from '../effects/value.ts';

export const DEFAULT_IFS = ' \t\n';
const BLANKS = /([ \t\n]+)/;

/** Collects a command's arguments, and splits unquoted text at the characters of `IFS` as bash does. */
export class Fields {
  readonly done: Value[] = [];
  private open: Value | undefined;
  /** A blank has just ended a field, and counts as one separator with a following `:` or the like. */
  private afterBlank = false;

  append(text: Value): void {
    this.open = (this.open ?? '') + text;
    this.afterBlank = false;
  }

  end(): void {
    if (this.open !== undefined) this.done.push(this.open);
    this.open = undefined;
    this.afterBlank = false;
  }

  split(text: Value, ifs: string): void {
    const separators = ifs === DEFAULT_IFS ? BLANKS : new RegExp(`([${ifs.replace(/[\\\]^-]/g, '\\$&')}])`);
    text.split(separators).forEach((piece, n) => {
      if (n % 2 === 0) {
        if (piece) this.append(asPattern(piece));
      } else if (!BLANKS.test(piece)) {
        if (!this.afterBlank) this.append('');
        this.end();
      } else if (this.open !== undefined) {
        this.end();
        this.afterBlank = true;
      }
    });
  }
}
