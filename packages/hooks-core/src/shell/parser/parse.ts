import type * as Bash from 'unbash';
import { parse } from 'unbash';
import { AnalysisLimit, LIMITS } from '../../call/limits.ts';
import type { Deed, Span } from '../../effects/effect.ts';
import { Unknown } from '../../effects/value.ts';
import { type Assignment, DECLARERS, type Node, type Redirect, type Word } from '../syntax.ts';
import { type Enclosing, quotedText, WordConverter } from './words.ts';

type Positioned = { pos: number; end: number };
type Report = (deed: Deed, span: Span | undefined) => void;

const NOTHING: Node = { type: 'sequence', nodes: [] };

/**
 * Parses shell code into our own nodes; this folder alone knows unbash. Syntax errors and other remarks go to
 * `report`, and the tree then holds what could be read. `located` says that offsets refer to the call's own text.
 */
export function parseShell(code: string, located: boolean, report: Report): Node {
  if (code.length > LIMITS.codeLength) {
    throw new AnalysisLimit(`it is ${code.length} characters long, and the limit is ${LIMITS.codeLength}`);
  }
  if (scannedLength(code) > LIMITS.scannedLength)
    throw new AnalysisLimit('its substitutions nest too deeply for their length');
  if (code.includes('\0')) report({ kind: 'hidden-character', codePoint: 0 }, undefined);
  return new ScriptConverter(code, located, report).script(parse(code));
}

/** unbash scans a substitution again for each level that holds it. This estimates that work, without regard to quotes. */
function scannedLength(code: string): number {
  let [total, depth, from] = [0, 0, 0];
  for (const { 0: bracket, index } of code.matchAll(/[$<>]\(|\)/g)) {
    total += depth * (index - from);
    from = index;
    depth = Math.max(depth + (bracket === ')' ? -1 : 1), 0);
  }
  return total + depth * (code.length - from);
}

class ScriptConverter implements Enclosing {
  private readonly words = new WordConverter(this);
  private depth = 0;

  constructor(
    private source: string,
    private located: boolean,
    private readonly report: Report,
  ) {}

  script(script: Bash.ParsedScript | undefined): Node {
    if (!script) throw new AnalysisLimit('a substitution nests too deeply to be read');
    const { source, located } = this;
    // Backticks with escapes are parsed from their own decoded text.
    if (script.source !== undefined) [this.source, this.located] = [script.source, false];
    const [error] = script.errors ?? [];
    if (error)
      this.note({ kind: 'unanalysed', why: `syntax error: ${error.message}` }, { pos: error.pos, end: error.pos + 1 });
    const node = this.list(script);
    [this.source, this.located] = [source, located];
    return node;
  }

  note(deed: Deed, at: Positioned): void {
    this.report(deed, this.span(at));
  }

  nested<Result>(convert: () => Result): Result {
    if (++this.depth > LIMITS.depth) throw new AnalysisLimit(`it nests more than ${LIMITS.depth} levels deep`);
    const result = convert();
    this.depth--;
    return result;
  }

  private span({ pos, end }: Positioned): Span | undefined {
    const { length } = this.source;
    return this.located ? { start: Math.min(pos, length - 1), end: Math.min(end, length) } : undefined;
  }

  private list({ commands }: { commands: readonly Bash.Statement[] }): Node {
    const nodes = commands.map((statement, n): Node => {
      const next = commands[n + 1];
      if (next && this.source.slice(statement.command.end, next.pos).trimStart().startsWith(';')) {
        this.note({ kind: 'dynamic', syntax: ';' }, { pos: statement.command.end, end: next.pos });
      }
      const node = this.nested(() => this.node(statement.command));
      return statement.background ? { type: 'subshell', body: node } : node;
    });
    return nodes.length === 1 && nodes[0] ? nodes[0] : { type: 'sequence', nodes };
  }

  private node(node: Bash.PipelineNode | Bash.AndOr | Bash.CompoundList): Node {
    switch (node.type) {
      case 'Command':
        return this.simple(node);
      case 'CompoundList':
        return this.list(node);
      case 'AndOr':
        return { type: 'logical', nodes: node.commands.map((part) => this.node(part)), operators: node.operators };
      case 'Pipeline': {
        const nodes = node.commands.map((stage) => this.node(stage));
        const body: Node = nodes.length > 1 ? { type: 'pipeline', nodes } : (nodes[0] ?? NOTHING);
        return node.prefixes.reduce<Node>((inner, { type }) => (type === 'Negation' ? not(inner) : inner), body);
      }
      case 'BraceGroup':
        return this.list(node.body);
      case 'Subshell':
      case 'Coproc':
        return { type: 'subshell', body: this.node(node.body) };
      case 'Redirected':
        return {
          type: 'redirected',
          body: this.node(node.command),
          redirects: this.redirects(node),
          span: this.span(node),
        };
      case 'If': {
        const branches = [node, ...node.elif].map((arm) => ({
          condition: this.list(arm.clause),
          body: this.list(arm.then),
        }));
        return { type: 'if', branches, otherwise: node.else && this.list(node.else) };
      }
      case 'For':
      case 'Select': {
        const items = node.wordlist?.flatMap((item) => this.words.words(item));
        return { type: 'for', name: node.name.value, items, body: this.list(node.body) };
      }
      case 'ArithmeticFor':
        return this.countingLoop(node);
      case 'While':
        return { type: 'while', condition: this.list(node.clause), body: this.list(node.body) };
      case 'Case': {
        const arms = node.items.map(({ pattern, body, terminator }) => ({
          patterns: pattern.map((word) => this.words.word(word)),
          body: this.list(body),
          fallsThrough: terminator === ';&' || terminator === ';;&',
        }));
        return { type: 'case', subject: this.words.word(node.word), arms };
      }
      case 'Function':
        return { type: 'function', name: node.name.value, body: this.node(node.body) };
      case 'TestCommand':
        return this.test(node.expression);
      case 'ArithmeticCommand':
        return this.arithmetic(node.expression);
    }
  }

  private arithmetic(...expressions: (Bash.ArithmeticExpression | undefined)[]): Node {
    return {
      type: 'test',
      operator: '',
      operands: expressions.map((expression) => this.words.substitutions(expression)),
    };
  }

  private countingLoop({ initialize, test, update, body }: Bash.ArithmeticFor): Node {
    const name = (initialize && /\w+/.exec(this.source.slice(initialize.pos, initialize.end))?.[0]) ?? '_';
    const loop: Node = { type: 'for', name, items: [[quotedText(Unknown.name)]], body: this.list(body) };
    return { type: 'sequence', nodes: [this.arithmetic(initialize, test, update), loop] };
  }

  private test(test: Bash.TestExpression): Node {
    const inner = (expression: Bash.TestExpression) => this.nested(() => this.test(expression));
    switch (test.type) {
      case 'TestUnary':
        return { type: 'test', operator: test.operator, operands: [this.words.word(test.operand)] };
      case 'TestBinary':
        return {
          type: 'test',
          operator: test.operator,
          operands: [this.words.word(test.left), this.words.word(test.right)],
        };
      case 'TestLogical':
        return { type: 'logical', nodes: test.operands.map(inner), operators: test.operands.map(() => test.operator) };
      case 'TestNot':
        return test.negations.length % 2 === 1 ? not(inner(test.operand)) : inner(test.operand);
      case 'TestGroup':
        return inner(test.expression);
    }
  }

  private simple(command: Bash.Command): Node {
    const assignments: Assignment[] = [];
    const declarations: Assignment[] = [];
    const words: Word[] = command.name ? this.words.words(command.name) : [];
    for (const item of command.prefix) if (item.type === 'Assignment') assignments.push(this.assignment(item));
    for (const item of command.suffix) {
      if (item.type === 'Word') words.push(...this.words.words(item));
      else if (item.type !== 'Assignment') continue;
      else if (DECLARERS.has(command.name?.value ?? '')) declarations.push(this.assignment(item));
      else words.push([quotedText(`${item.name}=`), ...this.assignment(item).words.flat()]);
    }
    if (words.length > LIMITS.steps) throw new AnalysisLimit(`a command has more than ${LIMITS.steps} words`);
    return {
      type: 'simple',
      assignments,
      words,
      declarations,
      redirects: this.redirects(command),
      span: this.span(command),
    };
  }

  private assignment({ name, value, append = false, index }: Bash.Assignment): Assignment {
    if (value.type === 'ArrayValue') {
      return { name, append, array: true, words: value.elements.flatMap((item) => this.words.words(item)) };
    }
    const word = this.words.word(value);
    if (!index) return { name, append, array: false, words: [word] };
    // Positions are not tracked: setting one item adds it to what the array may hold.
    const effects = this.words.substitutions(index);
    return { name, append: true, array: true, words: effects.length > 0 ? [word, effects] : [word] };
  }

  private redirects({ redirects }: { redirects: readonly Bash.Redirection[] }): Redirect[] {
    return redirects.map((redirect) => {
      const { descriptor: source } = redirect;
      const descriptor = source && (source.type === 'FileDescriptor' ? source.value : 10);
      if (redirect.type === 'HereDoc') return { operator: '<<', descriptor, target: this.hereDocument(redirect) };
      const target = redirect.target ? (this.words.words(redirect.target)[0] ?? []) : [];
      if (redirect.type === 'Redirect') return { operator: redirect.operator, descriptor, target };
      return { operator: '<<', descriptor, target: [...target, quotedText('\n')] };
    });
  }

  private hereDocument({ body, delimiter, operator }: Bash.HereDoc): Word {
    // unbash reads on past a quote that is never closed here, and reports nothing.
    if (delimiter?.text.includes('\n'))
      this.note({ kind: 'unanalysed', why: 'a here-document delimiter is not closed' }, delimiter);
    const unescaped = () => body.text.replace(/\\([$`\\\n])/g, (_, escaped) => (escaped === '\n' ? '' : escaped));
    const parts = body.parts
      ? this.words.parts(body.parts, true)
      : [quotedText(delimiter?.quoted ? body.text : unescaped())];
    if (operator === '<<') return parts;
    return parts.map((part) => (part.type === 'text' ? quotedText(part.text.replace(/^\t+/gm, '')) : part));
  }
}

const not = (body: Node): Node => ({ type: 'not', body });
