import { derivedFrom, hasUnknown, isLiteral, originsOf, Unknown, type Value } from '../../effects/value.ts';
import type { Invocation } from '../../programs/program.ts';
import { ENVIRONMENT, environmentVariable } from '../library/environment.ts';
import type { Handler, Language, Script } from './language.ts';
import { narrowed, narrowingOf } from './narrow.ts';
import type { Node } from './syntax.ts';
import {
  added,
  alternativesOf,
  type Closure,
  choiceOf,
  elementsOf,
  is,
  listOf,
  mixOf,
  type Reference,
  reference,
  type Scope,
  type Thing,
  textOf,
} from './thing.ts';

const MAX_CODE_LENGTH = 500_000;
const MAX_NODES = 200_000;
const MAX_DEPTH = 400;
const MAX_NAME_LENGTH = 200;
const NODES_PER_STEP = 100;
const CHARACTERS_PER_NODE = 500;
const TRANSFORMS_TEXT = /^\.|^re\.|json|base64|btoa|encode|repr|dict|format|quote|inspect|Object\.|URLSearchParams/i;
const CONSTRUCTOR = /^(?:__init__|constructor)$/;

/** Is told the offset of each call once it has had its effects. In a survey, functions that nothing calls run too. */
export type Survey = (offset: number) => void;

class LimitError extends Error {}

const handlerFor = (table: Language['calls'], name: string): Handler | undefined =>
  table.get(name) ?? table.get(`.${name.slice(name.lastIndexOf('.') + 1)}`);

/** Runs code abstractly: every branch once, and every loop once for each element that is known. */
class Evaluator implements Script {
  run: Invocation;
  readonly argv: readonly Value[];
  readonly #language: Language;
  readonly #methods = new Map<string, Thing>();
  readonly #running = new Set<Node>();
  #scope: Scope = { variables: new Map() };
  #returned: Thing[] = [];
  /** What the variables that the current branch assigns held before it. */
  #replaced = new Map<string, Thing>();
  readonly #survey?: Survey;
  /** In a survey, each function by its body, until it has run. */
  readonly #uncalled = new Map<Node, Closure | undefined>();
  /** How many pieces of code are being evaluated, one inside another. */
  #pieces = 0;
  #nodes = 0;
  #depth = 0;

  constructor(run: Invocation, language: Language, argv: readonly Value[], survey?: Survey) {
    this.#survey = survey;
    this.run = run;
    this.argv = argv;
    this.#language = language;
  }

  evaluate(code: Value): Thing {
    if (hasUnknown(code.trimStart().charAt(0))) this.#runUnknown(code);
    if (!this.#language.mayAct(code)) {
      this.run.print(derivedFrom(code + (this.run.stdin ?? '') + this.argv.join('')));
      return Unknown.output;
    }
    if (code.length > MAX_CODE_LENGTH) throw new LimitError('is too long');
    this.#pieces++;
    const result = this.#value(this.#language.read(code));
    if (this.#pieces === 1) for (const closure of this.#uncalled.values()) if (closure) this.#enter(closure, []);
    this.#pieces--;
    return result;
  }

  invoke(callee: Thing, args: Thing[]): Thing {
    this.#count();
    if (is(callee, 'choice')) return choiceOf(callee.items.map((each) => this.invoke(each, args)));
    if (is(callee, 'closure')) return this.#enter(callee, args);
    if (!is(callee, 'reference')) return mixOf([callee, ...args]);
    const open = args.findIndex((arg) => is(arg, 'choice'));
    if (open < 0 || !handlerFor(this.#language.calls, callee.name)) return this.#callLibrary(callee, args);
    const each = (choice: Thing) => args.map((arg, at) => (at === open ? choice : arg));
    return choiceOf(alternativesOf(args[open] ?? '').map((choice) => this.invoke(callee, each(choice))));
  }

  define(variable: string, value: Thing): void {
    this.#scope.variables.set(variable, value);
  }

  #runUnknown(code: Value): void {
    this.run.emit({ kind: 'execute', language: this.#language.name, origins: originsOf(code) });
  }

  #count(): void {
    if (++this.#nodes % NODES_PER_STEP === 0) this.run.spend(1);
    if (this.#nodes > MAX_NODES) throw new LimitError('takes too many steps');
  }

  #callLibrary(callee: Reference, args: Thing[]): Thing {
    const { name, receiver = '', subject } = callee;
    const method = callee.receiver === undefined ? undefined : this.#methods.get(name.slice(name.lastIndexOf('.') + 1));
    if (method) this.invoke(method, args);
    const handler = handlerFor(this.#language.calls, name);
    const known = handler?.({ script: this, run: this.run, name, args, receiver, subject });
    if (known !== undefined) return known;
    const given = subject ?? (args[0] === undefined ? undefined : textOf(args[0]));
    // A client that is handed a token from a variable is using it, not showing it.
    const inputs = TRANSFORMS_TEXT.test(name) ? mixOf(args) : mixOf(args).replace(Unknown.secretVariable, '');
    const result = reference(`${name}()`, mixOf([callee, inputs]), given);
    const answers = args.filter((arg) => is(arg, 'closure')).map((callback) => this.invoke(callback, [result, result]));
    return answers.length > 0 ? { ...result, text: mixOf([result, ...answers]) } : result;
  }

  #enter({ params, body, scope }: Closure, args: Thing[]): Thing {
    if (this.#running.has(body)) return mixOf(args);
    const [callerScope, callerReturned] = [this.#scope, this.#returned];
    const keywords = args.findLast((arg) => is(arg, 'fields'));
    this.#running.add(body);
    if (this.#survey) this.#uncalled.set(body, undefined);
    this.#scope = { variables: new Map(), outer: scope };
    this.#returned = [];
    params.forEach((param, at) => {
      const target = param.type === 'assign' ? param.target : param;
      const keyword = target.type === 'name' ? keywords?.entries.get(target.name) : undefined;
      const given = param.type === 'spread' ? listOf(args.slice(at)) : (keyword ?? args[at]);
      this.#bind(target, given ?? (param.type === 'assign' ? this.#value(param.value) : Unknown.output), true);
    });
    this.#value(body);
    const result = choiceOf(this.#returned);
    this.#running.delete(body);
    [this.#scope, this.#returned] = [callerScope, callerReturned];
    return result;
  }

  #holder(name: string): Scope | undefined {
    let scope: Scope | undefined = this.#scope;
    while (scope && !scope.variables.has(name)) scope = scope.outer;
    return scope;
  }

  #bind(target: Node, value: Thing, declares: boolean): void {
    if (target.type === 'name') {
      ((!declares && this.#holder(target.name)) || this.#scope).variables.set(target.name, value);
    } else if (target.type === 'spread') this.#bind(target.of, value, declares);
    else if (target.type === 'assign') this.#bind(target.target, value, declares);
    else if (target.type === 'list') {
      for (const [at, item] of target.items.entries()) this.#bind(item, this.#member(value, String(at)), declares);
    } else if (target.type === 'fields') {
      for (const [key, item] of target.entries)
        this.#bind(item, this.#member(value, textOf(this.#value(key))), declares);
    } else if (target.type === 'member') {
      const object = this.#value(target.object);
      if (is(object, 'fields')) object.entries.set(textOf(this.#value(target.key)), value);
    }
  }

  #resolve(found: Reference): Thing {
    const { name, receiver, subject } = found;
    const handler = receiver === undefined ? this.#language.values.get(name) : handlerFor(this.#language.values, name);
    return handler?.({ script: this, run: this.run, name, args: [], receiver: receiver ?? '', subject }) ?? found;
  }

  #member(object: Thing, key: Value): Thing {
    if (is(object, 'choice')) return choiceOf(object.items.map((each) => this.#member(each, key)));
    if (is(object, 'fields') && object.entries.has(key)) return object.entries.get(key) ?? '';
    if (is(object, 'list') && /^-?\d+$/.test(key)) return object.items.at(Number(key)) ?? mixOf([object]);
    if (is(object, 'list') && hasUnknown(key)) return choiceOf(object.items);
    const owner = is(object, 'reference') ? object : undefined;
    if (owner?.name === ENVIRONMENT && !/^[a-z_]{2,8}$/.test(key)) return environmentVariable(this.run, key);
    const name = `${owner?.name.slice(0, MAX_NAME_LENGTH) ?? ''}.${key}`;
    return this.#resolve({ ...reference(name, mixOf([object]), owner?.subject), receiver: object });
  }

  #name(name: string): Thing {
    if (!hasUnknown(name)) return this.#holder(name)?.variables.get(name) ?? this.#resolve(reference(name));
    if (originsOf(name).length > 0) this.#runUnknown(name);
    return name;
  }

  #guarded(test: Node, body: Node): Thing {
    this.#value(test);
    const narrowing = narrowingOf(test);
    const tested = narrowing && this.#holder(narrowing.variable)?.variables;
    const whole = narrowing && tested?.get(narrowing.variable);
    if (narrowing && whole !== undefined) tested?.set(narrowing.variable, narrowed(whole, narrowing));
    const outer = this.#replaced;
    this.#replaced = new Map();
    const result = this.#value(body);
    this.#rejoin(this.#replaced);
    this.#replaced = outer;
    if (narrowing && whole !== undefined) tested?.set(narrowing.variable, whole);
    return result;
  }

  /** After a branch, a variable holds its new text or its old one. Text that only grew keeps its longer form. */
  #rejoin(replaced: ReadonlyMap<string, Thing>): void {
    for (const [name, before] of replaced) {
      const after = this.#scope.variables.get(name);
      const isOther = (old: Thing) => typeof old === 'string' && isLiteral(old) && !textOf(after).startsWith(old);
      const others = alternativesOf(before).filter(isOther);
      if (typeof after === 'string') this.#scope.variables.set(name, choiceOf([...others, after]));
    }
  }

  #values(nodes: readonly Node[]): Thing[] {
    return nodes.flatMap((node) => (node.type === 'spread' ? elementsOf(this.#value(node.of)) : [this.#value(node)]));
  }

  #value(node: Node): Thing {
    this.#count();
    if (++this.#depth > MAX_DEPTH) throw new LimitError('is nested too deeply');
    const result = this.#compute(node);
    this.#depth--;
    if (typeof result === 'string') this.#nodes += Math.floor(result.length / CHARACTERS_PER_NODE);
    return result;
  }

  #compute(node: Node): Thing {
    switch (node.type) {
      case 'text':
        return node.value;
      case 'name':
        return this.#name(node.name);
      case 'module':
        return this.#resolve(reference(node.name));
      case 'concat':
        return node.parts.length > 0 ? node.parts.map((part) => this.#value(part)).reduce(added) : '';
      case 'list':
        return listOf(this.#values(node.items).slice(0, MAX_NODES / NODES_PER_STEP));
      case 'spread':
        return this.#value(node.of);
      case 'fields':
        return {
          kind: 'fields',
          entries: new Map(node.entries.map(([key, value]) => [textOf(this.#value(key)), this.#value(value)])),
        };
      case 'member':
        return this.#member(this.#value(node.object), textOf(this.#value(node.key)));
      case 'call': {
        const result = this.invoke(this.#value(node.callee), this.#values(node.args));
        if (node.at !== undefined && this.#pieces === 1) this.#survey?.(node.at);
        return result;
      }
      case 'assign': {
        const value = this.#value(node.value);
        if (node.target.type === 'name' && !this.#replaced.has(node.target.name)) {
          this.#replaced.set(node.target.name, this.#scope.variables.get(node.target.name) ?? '');
        }
        this.#bind(node.target, value, node.declares);
        return value;
      }
      case 'function': {
        const closure: Closure = { kind: 'closure', params: node.params, body: node.body, scope: this.#scope };
        if (this.#survey && !this.#uncalled.has(node.body)) this.#uncalled.set(node.body, closure);
        return closure;
      }
      case 'method':
        this.#methods.set(node.name, this.#value(node.value));
        return CONSTRUCTOR.test(node.name) ? this.invoke(this.#value(node.value), []) : '';
      case 'return':
        this.#returned.push(this.#value(node.value));
        return '';
      case 'loop': {
        const pass = (element: Thing) => {
          this.#bind(node.target, element, true);
          const result = this.#value(node.body);
          return node.body.type === 'loop' ? elementsOf(result) : alternativesOf(result);
        };
        return listOf([...elementsOf(this.#value(node.over))].flatMap(pass));
      }
      case 'element': {
        const collection = this.#value(node.of);
        return is(collection, 'list') ? choiceOf(collection.items) : collection;
      }
      case 'guarded':
        return this.#guarded(node.test, node.body);
      case 'either': {
        // A variable that the call does not set gives way to its fallback.
        const options = this.#values(node.options);
        const set = options.filter((each) => each !== Unknown.variable && each !== '');
        return choiceOf(set.length > 0 ? set : options);
      }
      case 'compare':
        this.#values([node.left, node.right]);
        return Unknown.name;
      case 'block':
        return mixOf(node.parts.map((part) => this.#value(part)));
    }
  }
}

/** Emits the effects of `code`. `argv` is the script's path, or `-` for inline code, and then its arguments. */
export function runCode(
  run: Invocation,
  language: Language,
  code: Value,
  argv: readonly Value[],
  survey?: Survey,
): void {
  try {
    new Evaluator(run, language, argv, survey).evaluate(code);
  } catch (error) {
    // The parsers recurse, so deep nesting reaches us as a stack overflow.
    if (!(error instanceof LimitError || error instanceof RangeError)) throw error;
    const problem = error instanceof LimitError ? error.message : 'is nested too deeply';
    run.emit({ kind: 'unanalysed', why: `the ${language.name} code ${problem}` });
  }
}
