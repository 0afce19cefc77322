import type { Value } from '../../effects/value.ts';
import {
  assign,
  block,
  call,
  concat,
  decodeEscapes,
  list,
  member,
  NOTHING,
  type Node,
  name,
  text,
} from '../evaluator/syntax.ts';
import type { Grammar } from './grammar.ts';
import { type Token, tokenize } from './tokenize.ts';

const KEYWORD =
  /^(?:if|unless|else|elsif|then|or|and|not|while|until|for|foreach|in|of|as|do|end|begin|rescue|return|use|sub|def|function)$/;
const PREFIX = /^(?:my|our|local|const|let|var|new|await)$/;
const CLOSING = /^[)\]}]$/;
const IMPORT = /\bimport\s+(?:\*\s+as\s+)?(\w+|\{[^{}]*\})\s+from\s+['"]([^'"]+)['"]/g;

/** Finds the calls and assignments in code without knowing its statements, which it takes to run once, in order. */
class LooseReader {
  readonly #tokens: Token[];
  readonly #grammar: Grammar;
  #at = 0;

  constructor(code: Value, grammar: Grammar) {
    this.#tokens = tokenize(code, grammar);
    this.#grammar = grammar;
  }

  /** Every expression up to `closer`, or to the end. `key: value` pairs come last, as fields. */
  sequence(closer?: string): Node[] {
    const nodes: Node[] = [];
    const entries: [Node, Node][] = [];
    while (this.#peek() && !(closer && this.#accept(closer))) {
      const start = this.#at;
      const node = this.#loopHeader() ?? this.#expression();
      if (this.#at === start) this.#at++;
      else if (closer && node.type === 'name' && this.#accept(':', '=>'))
        entries.push([text(node.name), this.#expression()]);
      else if (this.#isPostfixLoop()) {
        this.#at++;
        nodes.push({ type: 'loop', target: name('$_'), over: this.#expression(), body: node });
      } else nodes.push(node);
    }
    return entries.length > 0 ? [...nodes, { type: 'fields', entries }] : nodes;
  }

  #isPostfixLoop(): boolean {
    return this.#grammar.callsWithoutParentheses && /^for(?:each)?$/.test(this.#peek()?.text ?? '');
  }

  #peek(ahead = 0): Token | undefined {
    return this.#tokens[this.#at + ahead];
  }

  #accept(...texts: string[]): boolean {
    const token = this.#peek();
    const found = (token?.kind === 'symbol' || token?.kind === 'name') && texts.includes(token.text);
    if (found) this.#at++;
    return found;
  }

  /** `for my $x (…)`, `for (…)`, `for (x of …)` and `foreach (… as $x)` bind their variable for what follows. */
  #loopHeader(): Node | undefined {
    if (!this.#accept('for', 'foreach')) return undefined;
    this.#accept('my');
    const declared = this.#peek()?.kind === 'name' ? name(this.#tokens[this.#at++]?.text ?? '') : undefined;
    this.#accept('(', 'in');
    const first = this.#expression();
    const bind = (target: Node, of: Node) => assign(target, { type: 'element', of });
    if (this.#accept('as')) return bind(this.#expression(), first);
    if (this.#accept('of')) return bind(first, this.#expression());
    const items = [first];
    while (this.#accept(',')) items.push(this.#expression());
    return bind(declared ?? name('$_'), items.length > 1 ? list(items) : first);
  }

  #expression(): Node {
    let node = this.#operand();
    for (;;) {
      if (this.#accept(this.#grammar.joins)) node = concat([node, this.#operand()]);
      else if (this.#accept('=')) return assign(node, this.#expression());
      else if (this.#accept(`${this.#grammar.joins}=`)) return assign(node, concat([node, this.#expression()]));
      else if (this.#accept('||')) node = { type: 'either', options: [node, this.#operand()] };
      else return node;
    }
  }

  #operand(): Node {
    while (this.#peek()?.kind === 'name' && PREFIX.test(this.#peek()?.text ?? '')) this.#at++;
    const start = this.#at;
    let node = this.#primary();
    while (this.#at > start) {
      const longer = this.#postfix(node);
      if (!longer) break;
      node = longer;
    }
    return node;
  }

  #template(source: Value): Node {
    const { interpolation } = this.#grammar;
    const parts: Node[] = [];
    let at = 0;
    for (const found of interpolation ? source.matchAll(interpolation) : []) {
      const [code = NOTHING] = new LooseReader(found[1] ?? found[2] ?? '', this.#grammar).sequence();
      parts.push(text(decodeEscapes(source.slice(at, found.index))), code);
      at = found.index + found[0].length;
    }
    return concat([...parts, text(decodeEscapes(source.slice(at)))]);
  }

  #primary(): Node {
    const token = this.#peek();
    if (!token || (token.kind === 'name' && KEYWORD.test(token.text))) return NOTHING;
    if (token.kind === 'symbol') return this.#group();
    this.#at++;
    const isBare = !this.#peek() || /^[;}]$|^(?:if|for|or)$/.test(this.#peek()?.text ?? '');
    if (token.kind === 'name' && token.text === 'unlink' && isBare) return call(name('unlink'), [name('$_')]);
    if (token.kind === 'name') return name(token.text);
    if (token.kind === 'text') return text(token.text);
    if (token.kind === 'words') return list(token.text.trim().split(/\s+/).map(text));
    return token.kind === 'command'
      ? call({ type: 'module', name: '`' }, [this.#template(token.text)])
      : this.#template(token.text);
  }

  #group(): Node {
    if (this.#accept('[')) return list(this.sequence(']'));
    if (this.#peek()?.text === '<' && this.#grammar.joins === '.') return this.#angleBrackets();
    if (!this.#accept('(', '{')) return NOTHING;
    const isBrace = this.#peek(-1)?.text === '{';
    const items = this.sequence(isBrace ? '}' : ')');
    const [only] = items;
    if (only && items.length === 1) return only;
    return isBrace ? block(items) : list(items);
  }

  /** Perl's `<$handle>` and `<*.log>`. */
  #angleBrackets(): Node {
    const ahead = this.#tokens.slice(this.#at + 1, this.#at + 12);
    const length = ahead.findIndex((token) => token.text === '>');
    if (length < 0 || ahead.slice(0, length + 1).some((token) => token.spaced)) return NOTHING;
    this.#at += length + 2;
    const inside = ahead
      .slice(0, length)
      .map((token) => token.text)
      .join('');
    return inside.includes('*') ? call(name('glob'), [text(inside)]) : name(inside || 'STDIN');
  }

  #postfix(node: Node): Node | undefined {
    const token = this.#peek();
    if (!token) return undefined;
    const isVariable = node.type === 'name' && /^[$@]\w/.test(node.name);
    const isCallable = (node.type === 'name' && !isVariable) || node.type === 'member';
    const dots = this.#grammar.joins === '.' ? ['->', '::'] : ['.', '::'];
    if (this.#peek(1)?.kind === 'name' && this.#accept(...dots)) {
      const method = member(node, this.#tokens[this.#at++]?.text ?? '');
      return this.#grammar.callsWithoutParentheses
        ? (this.#arguments(method) ?? this.#withBlock(call(method, [])))
        : method;
    }
    if (!token.spaced && this.#accept('[')) {
      const [key = NOTHING] = this.sequence(']');
      return { type: 'member', object: node, key };
    }
    if (isVariable && !token.spaced && this.#accept('{')) {
      const [key = NOTHING] = this.sequence('}');
      return { type: 'member', object: node, key: key.type === 'name' && /^\w/.test(key.name) ? text(key.name) : key };
    }
    return isCallable ? this.#arguments(node) : undefined;
  }

  #arguments(callee: Node): Node | undefined {
    if (this.#accept('(')) return this.#withBlock(call(callee, this.sequence(')')));
    const token = this.#peek();
    if (!token || (token.kind === 'symbol' && !(token.spaced && /^[[<]$/.test(token.text)))) return undefined;
    if (token.kind === 'name' && KEYWORD.test(token.text)) return undefined;
    if (!this.#grammar.callsWithoutParentheses && callee.type === 'name' && !/^(?:echo|print|\$)$/.test(callee.name))
      return undefined;
    const args = [this.#expression()];
    while (this.#accept(',') && !CLOSING.test(this.#peek()?.text ?? '')) args.push(this.#expression());
    return call(callee, args);
  }

  /** Ruby's `{ |x|` and `do |x|` bind the variable for what follows. */
  #withBlock(node: Node): Node {
    const variable = this.#peek(2);
    if (!/^(?:\{|do)$/.test(this.#peek()?.text ?? '') || this.#peek(1)?.text !== '|' || !variable) return node;
    this.#at += 3;
    return assign(name(variable.text), { type: 'element', of: node });
  }
}

/** What the `import` lines of TypeScript bind. */
function importsOf(code: Value): Node[] {
  return [...code.matchAll(IMPORT)].flatMap(([, names = '', source = '']) => {
    const module = call({ type: 'module', name: 'require' }, [text(source)]);
    if (!names.startsWith('{')) return [assign(name(names), module)];
    return [...names.matchAll(/([\w$]+)(?:\s+as\s+(\w+))?/g)].map(([, key = '', alias]) =>
      assign(name(alias ?? key), member(module, key)),
    );
  });
}

export const readLoosely = (code: Value, grammar: Grammar): Node =>
  block([...importsOf(code), ...new LooseReader(code, grammar).sequence()]);
