import { forEachChild, type ParameterExpansionPart, type ParsedScript, type SyntaxNode, type WordPart } from 'unbash';
import type { Deed } from '../../effects/effect.ts';
import { asPattern, Wildcard } from '../../effects/value.ts';
import { hiddenCodePoint } from '../hidden-characters.ts';
import type { Node, Parameter, Part, Word } from '../syntax.ts';
import { type BraceToken, expandBraces, withWholeNames } from './braces.ts';

interface SourceWord {
  readonly text: string;
  readonly pos: number;
  readonly end: number;
  readonly parts?: readonly WordPart[] | undefined;
}

/** What word conversion needs from the conversion of the script around it. */
export interface Enclosing {
  script(script: ParsedScript | undefined): Node;
  note(deed: Deed, at: { pos: number; end: number }): void;
  /** Runs `convert` one level deeper, and throws past the depth limit. */
  nested<Result>(convert: () => Result): Result;
}

const PLAIN = /^[ -[\]-~]*$/;
const ESCAPE = /\\([\s\S])/;
const DYNAMIC_SYNTAX: Partial<Record<WordPart['type'], string>> = {
  AnsiCQuoted: "$'…'",
  LocaleString: '$"…"',
  ParameterExpansion: '${…}',
  CommandExpansion: '$(…)',
  ArithmeticExpansion: '$((…))',
  ProcessSubstitution: '<(…)',
};

export const quotedText = (text: string): Part => ({ type: 'text', text, quoted: true });
const bareText = (text: string): Part => ({ type: 'text', text, quoted: false });

export class WordConverter {
  constructor(private readonly enclosing: Enclosing) {}

  /** The words that a command argument becomes once its braces are expanded. */
  words(word: SourceWord): Word[] {
    if (!word.parts?.some((part) => part.type === 'BraceExpansion')) return [this.word(word)];
    return expandBraces(word.parts.flatMap((part) => this.braceTokens(part))).map(withWholeNames);
  }

  word(word: SourceWord): Word {
    return word.parts ? this.parts(word.parts, false) : this.bare(word.text, word);
  }

  parts(parts: readonly WordPart[], quoted: boolean): Part[] {
    const converted: Part[] = [];
    for (const part of parts) for (const piece of this.part(part, quoted)) converted.push(piece);
    return converted;
  }

  /** The substitutions below a node whose own value does not matter, such as arithmetic. */
  substitutions(node: SyntaxNode | undefined): Part[] {
    const found: Part[] = [];
    const pending = node ? [node] : [];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (next.type === 'CommandExpansion' || next.type === 'ArithmeticCommandExpansion') {
        found.push({ type: 'command', body: this.enclosing.script(next.script), quoted: true });
      } else forEachChild(next, (child) => pending.push(child));
    }
    return found;
  }

  private part(part: WordPart, quoted: boolean): Part[] {
    const syntax = DYNAMIC_SYNTAX[part.type];
    if (syntax) this.enclosing.note({ kind: 'dynamic', syntax }, part);
    switch (part.type) {
      case 'Literal':
        return quoted ? [quotedText(part.value)] : this.bare(part.text, part);
      case 'SingleQuoted':
        return [quotedText(part.value)];
      case 'AnsiCQuoted':
        // Bash ends the string at a NUL.
        return [quotedText(part.value.split('\0', 1)[0] ?? '')];
      case 'DoubleQuoted':
      case 'LocaleString':
        return part.parts.length > 0 ? this.parts(part.parts, true) : [quotedText('')];
      case 'Glob':
        if (quoted) return [quotedText(part.text)];
        return [...this.unused(part), bareText(asPattern(part.value))];
      case 'ExtendedGlob':
        return [...this.unused(part), bareText(Wildcard.star)];
      case 'BraceExpansion':
        return part.parts ? [bareText('{'), ...this.parts(part.parts, quoted), bareText('}')] : [bareText(part.text)];
      case 'SimpleExpansion':
        return [{ type: 'parameter', name: part.text.slice(1), quoted, bare: true }];
      case 'ParameterExpansion':
        return [this.enclosing.nested(() => this.parameter(part, quoted))];
      case 'CommandExpansion':
        return [{ type: 'command', body: this.enclosing.script(part.script), quoted }];
      case 'ProcessSubstitution':
        return [{ type: 'process', body: this.enclosing.script(part.script), direction: part.operator }];
      case 'ArithmeticExpansion':
        return [{ type: 'number', inner: this.substitutions(part.expression) }];
    }
  }

  /** A pattern's substitutions still run, although a wildcard stands in for their text. */
  private unused(pattern: WordPart): Part[] {
    const inner = this.substitutions(pattern);
    return inner.length > 0 ? [{ type: 'number', inner }] : [];
  }

  private parameter({ parameter, prefix, index, operation }: ParameterExpansionPart, quoted: boolean): Parameter {
    const operands: Word[] = [];
    const keepsQuotes = quoted && /^:?[-+=]$/.test(operation?.operator ?? '');
    if (operation) {
      forEachChild(operation, (child) => {
        if (child.type === 'Word') operands.push(keepsQuotes ? this.inQuotes(child) : this.word(child));
      });
    }
    const { operator } = operation ?? {};
    return { type: 'parameter', name: parameter, quoted, prefix, index: index && this.word(index), operator, operands };
  }

  /** The word in `"${name:-word}"`, which the quotes around it reach. */
  private inQuotes(word: SourceWord): Word {
    const literal = (text: string) => quotedText(text.replace(/\\(?:\n|([$`"\\}]))/g, '$1'));
    if (!word.parts) return [literal(word.text)];
    return word.parts.flatMap((part) => (part.type === 'Literal' ? literal(part.text) : this.part(part, true)));
  }

  /** Unquoted source text. What a backslash escapes comes out quoted. */
  private bare(source: string, at: { pos: number; end: number }): Part[] {
    if (PLAIN.test(source)) return [bareText(source)];
    // A carriage return that ends a word is a Windows line ending, not a disguise.
    const text = source.endsWith('\r') ? source.slice(0, -1) : source;
    const codePoint = hiddenCodePoint(text);
    if (codePoint !== undefined) this.enclosing.note({ kind: 'hidden-character', codePoint }, at);
    return text.split(ESCAPE).flatMap((piece, n) => {
      if (n % 2 === 0) return piece ? [bareText(piece)] : [];
      return piece === '\n' ? [] : [quotedText(piece)];
    });
  }

  private braceTokens(part: WordPart): BraceToken[] {
    if (part.type !== 'BraceExpansion') return this.part(part, false);
    const inner = part.parts?.flatMap((child) => this.enclosing.nested(() => this.braceTokens(child)));
    const tokens: BraceToken[] = inner ? ['{', ...inner, '}'] : this.bare(part.text, part);
    return tokens.flatMap((token): BraceToken[] => {
      if (typeof token === 'string' || token.type !== 'text' || token.quoted) return [token];
      const pieces = token.text.split(/([{,}])/).filter(Boolean);
      return pieces.map((piece) =>
        piece === '{' || piece === ',' || piece === '}' ? piece : bareText(asPattern(piece)),
      );
    });
  }
}
