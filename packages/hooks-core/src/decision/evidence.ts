import type { Effect, EffectOf, Provenance, Span } from '../effects/effect.ts';
import { display, hasUnknown, Unknown } from '../effects/value.ts';

/** Something that a rule can object to. */
export interface Evidence {
  effect: Effect | ({ kind: 'call' } & Provenance);
  /** The program that has the effect, if one does. */
  run?: EffectOf<'run'>;
}

const overlap = (a?: Span, b?: Span) => a === b || (!!a && !!b && a.start < b.end && b.start < a.end);

/** Stored scripts are full of values that analysis cannot know, so doubt alone raises nothing there. */
function isGuessInScript(effect: Effect): boolean {
  if (effect.script === undefined) return false;
  return (
    effect.kind === 'unanalysed' || effect.kind === 'dynamic' || ('target' in effect && isUnknownZone(effect.target))
  );
}

const isUnknownZone = (target: string | { zone: string } | undefined) =>
  typeof target === 'object' && target.zone === 'unknown';

/** The call itself, then each effect that counts. */
export function gatherEvidence(effects: readonly Effect[]): Evidence[] {
  const evidence: Evidence[] = [{ effect: { kind: 'call', site: { place: 'local' } } }];
  let run: EffectOf<'run'> | undefined;
  for (const effect of effects) {
    if (effect.kind === 'run') run = effect;
    if (isGuessInScript(effect)) continue;
    const isOfRun = run && effect.kind !== 'dynamic' && run.script === effect.script && overlap(run.span, effect.span);
    evidence.push({ effect, run: isOfRun ? run : undefined });
  }
  return evidence;
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const commandLine = (run: EffectOf<'run'>): string => display([run.program, ...run.args].join(' '));

/** The SQL statement, the command or the annotated tool behind the evidence, on one line. */
export function commandOf({ effect, run }: Evidence): string | undefined {
  if (effect.kind === 'operation' && effect.operation === 'destructive-tool') return oneLine(display(effect.subject));
  const text = effect.kind === 'sql' ? display(effect.statement) : run && commandLine(run);
  return text && oneLine(text);
}

/** The local path that the effect touches, unless an unknown value could lead it anywhere. */
export function pathOf({ effect }: Evidence): string | undefined {
  if (!('target' in effect) || typeof effect.target !== 'object' || effect.target.elsewhere) return undefined;
  const { path, contents } = effect.target;
  if (hasUnknown(path.replaceAll(Unknown.name, ''))) return undefined;
  return display(path) + (contents ? '/*' : '');
}
