import { LIMITS } from '../call/limits.ts';
import type { Site } from '../effects/effect.ts';
import { derivedFrom, Unknown, type Value } from '../effects/value.ts';
import type { Node } from './syntax.ts';

export interface Binding {
  /** An array's items, or else the values that the variable may have. */
  readonly values: readonly Value[];
  readonly array?: boolean;
  readonly exported?: boolean;
}

/** A shell's variables at one moment. */
export type Snapshot = ReadonlyMap<string, Binding>;

/** The working folder and the positional parameters are kept as variables, so branches merge them alike. */
export const CWD = '.';
export const POSITIONAL = '@';

/** Assigning to one of these reaches child processes without `export`. */
const ALREADY_EXPORTED = new Set([CWD, 'HOME', 'PATH', 'TMPDIR']);

const STEERING =
  /^(?:PATH|HOME|ENV|\w*PAGER|EDITOR|VISUAL|BROWSER|KUBECONFIG|(?:LD|DYLD|GIT|BASH|XDG|LESS|PYTHON|PERL|RUBY|RIPGREP|CURL|DOCKER|HELM|npm_config|NPM_CONFIG)\w*|NODE_(?:OPTIONS|PATH)|AWS_CONFIG_FILE)$/;

/** The state of one shell process. */
export class Scope {
  /** Set by `exit`, `return`, `break` or `continue` until whatever they leave is reached. */
  leaving: 'shell' | 'function' | 'loop' | undefined;
  /** The folder that the shell is really still in, after a `cd` that fails with nothing checking it. */
  strandedIn: Value | undefined;
  exitsOnError = false;
  exportsAll = false;
  /** What the running function's `local` variables hide. */
  hidden: Map<string, Binding | undefined> | undefined;
  /** Whether any variable has ever had more than one possible value. */
  branched = false;
  private writable: Map<string, Binding> | undefined;

  constructor(
    readonly site: Site,
    private variables: Snapshot,
    public functions: ReadonlyMap<string, Node> = new Map(),
  ) {}

  static start(site: Site, cwd: Value): Scope {
    return new Scope(site, new Map([[CWD, { values: [cwd] }]]));
  }

  get cwd(): Value {
    return this.get(CWD)?.values[0] ?? Unknown.variable;
  }

  get size(): number {
    return this.variables.size;
  }

  /** Whether the call has set a variable through which a program can be made to load or run something else. */
  get altersPrograms(): boolean {
    if (this.variables.size > 1) for (const name of this.variables.keys()) if (STEERING.test(name)) return true;
    return false;
  }

  get(name: string): Binding | undefined {
    return this.variables.get(name);
  }

  bind(name: string, binding: Binding | undefined): void {
    this.writable ??= new Map(this.variables);
    this.variables = this.writable;
    if (binding) this.writable.set(name, binding);
    else this.writable.delete(name);
  }

  /** Gives a variable one value, or several that it may have. */
  set(name: string, values: readonly Value[], exported = this.exportsAll || this.get(name)?.exported): void {
    const distinct = values.length > 1 ? [...new Set(values)] : values;
    if (distinct.length > 1) this.branched = true;
    this.bind(name, {
      values: distinct.length > LIMITS.alternatives ? [derivedFrom(distinct.join(''))] : distinct,
      exported,
    });
  }

  snapshot(): Snapshot {
    this.writable = undefined;
    return this.variables;
  }

  restore(snapshot: Snapshot): void {
    this.writable = undefined;
    this.variables = snapshot;
  }

  /** Adds the values of a path not taken. A variable that only one path sets counts as set. */
  merge(other: Snapshot): void {
    if (other === this.variables) return;
    for (const [name, theirs] of other) {
      const ours = this.get(name);
      if (ours === theirs) continue;
      if (!ours) this.bind(name, theirs);
      else if (name === POSITIONAL) this.bind(name, ours.values.length >= theirs.values.length ? ours : theirs);
      else if (ours.array || theirs.array) {
        this.bind(name, { array: true, values: [...new Set([...ours.values, ...theirs.values])] });
      } else this.set(name, [...ours.values, ...theirs.values]);
    }
  }

  subshell(): Scope {
    const copy = new Scope(this.site, this.snapshot(), this.functions);
    copy.strandedIn = this.strandedIn;
    copy.exitsOnError = this.exitsOnError;
    copy.branched = this.branched;
    return copy;
  }

  /** A new shell process, which sees only what is exported. */
  child(): Scope {
    const inherited = [...this.variables].filter(([name, { exported }]) => exported || ALREADY_EXPORTED.has(name));
    const child = new Scope(this.site, new Map(inherited), this.functions);
    child.strandedIn = this.strandedIn;
    child.branched = this.branched;
    return child;
  }
}
