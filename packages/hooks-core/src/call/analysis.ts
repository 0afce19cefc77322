import type { Deed, Effect, Site, Span } from '../effects/effect.ts';
import type { Value } from '../effects/value.ts';
import type { World } from '../world/world.ts';
import type { Engine } from './context.ts';
import { AnalysisLimit, LIMITS } from './limits.ts';

/** What is learned about one call while it is analysed, and how much work it may still take. */
export class Analysis {
  readonly effects: Effect[] = [];
  /** What the call has written, by path, so that later commands see it. */
  readonly files = new Map<Value, Value>();
  /** Symlinks that the call has made, and where they lead. */
  readonly links = new Map<Value, Value>();
  /** Where each path that the call has moved came from. */
  readonly moves = new Map<Value, Value>();
  /** The folders into which the call has unpacked a download. */
  readonly downloads: Value[] = [];
  /** The files on this machine that the call has written. */
  readonly written: string[] = [];
  readonly notes = new Set<string>();
  private readonly following: string[] = [];
  private deferred: (() => void)[] = [];
  private steps = 0;
  private followedSteps = 0;
  private depth = 0;

  constructor(
    readonly world: World,
    readonly engine: Engine,
    readonly unguardedInput = false,
  ) {}

  /** Whether the code at hand is stored code, not the call's own text. */
  get isFollowing(): boolean {
    return this.following.length > 0;
  }

  emit(deed: Deed, site: Site, span: Span | undefined): void {
    const effect = deed as Effect;
    effect.site = site;
    if (span) effect.span = span;
    if (this.isFollowing) effect.script = this.following.at(-1);
    this.effects.push(effect);
  }

  spend(steps: number): void {
    if (this.isFollowing) {
      this.followedSteps += steps;
      if (this.followedSteps > LIMITS.followedSteps) throw new AnalysisLimit('the script is too large to follow');
    } else {
      this.steps += steps;
      if (this.steps > LIMITS.steps) throw new AnalysisLimit(`it takes more than ${LIMITS.steps} steps to follow`);
    }
  }

  /** Pairs with `leave`. */
  enter(): void {
    this.spend(1);
    if (++this.depth > LIMITS.depth) throw new AnalysisLimit(`it nests more than ${LIMITS.depth} levels deep`);
  }

  leave(): void {
    this.depth--;
  }

  /** Runs `handler` when the call, or the script being followed, ends. */
  defer(handler: () => void): void {
    this.deferred.push(handler);
  }

  /** Runs `body`, then what it deferred. Whatever stops it early becomes an `unanalysed` effect. */
  complete(site: Site, span: Span | undefined, body: () => void): void {
    const { deferred, depth } = this;
    this.deferred = [];
    try {
      body();
      for (const handler of this.deferred) handler();
    } catch (error) {
      const why = error instanceof AnalysisLimit ? error.message : `analysis failed (${String(error)})`;
      this.emit({ kind: 'unanalysed', why }, site, span);
    }
    this.deferred = deferred;
    this.depth = depth;
  }

  follow(script: string, site: Site, span: Span | undefined, body: () => void): void {
    if (this.following.includes(script)) return;
    this.following.push(script);
    this.complete(site, span, body);
    this.following.pop();
  }
}
