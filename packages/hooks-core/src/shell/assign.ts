import type { Context } from '../call/context.ts';
import { expandText, expandWords } from './expand.ts';
import { lookUp } from './parameters.ts';
import type { Assignment } from './syntax.ts';

export function assign({ name, append, array, words }: Assignment, context: Context, exported?: boolean): void {
  const { scope, analysis } = context;
  analysis.spend(scope.size >> 4);
  const before = append ? (lookUp(name, context) ?? []) : [];
  if (array) {
    analysis.spend(before.length >> 4);
    scope.bind(name, { array, values: [...before, ...expandWords(words, context)] });
  } else scope.set(name, [(before[0] ?? '') + expandText(words[0] ?? [], context)], exported);
}
