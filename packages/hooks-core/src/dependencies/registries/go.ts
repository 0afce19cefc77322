import { asPattern } from '../../effects/value.ts';
import { matchesText } from '../../paths/pattern.ts';
import { linesOf } from '../documents.ts';
import { configHome, type IsPrivate, type Setup, textsAt } from './setup.ts';

/** Go's own list of private modules: patterns that match the leading steps of a module's path. */
export function goRegistries(setup: Setup): IsPrivate {
  const { home, variables } = setup;
  const files = [variables.GOENV, `${configHome(setup)}/go/env`, `${home}/Library/Application Support/go/env`];
  const written = textsAt(setup, files)
    .flatMap(linesOf)
    .map((line) => /^GO(?:PRIVATE|NOPROXY)=(.*)/.exec(line)?.[1]);
  const patterns = [...written, variables.GOPRIVATE, variables.GONOPROXY]
    .flatMap((list) => list?.match(/[^\s,]+/g) ?? [])
    .map((pattern) => pattern.split('/').filter(Boolean).map(asPattern));
  return (name) => {
    const steps = name.split('/');
    return patterns.some((pattern) =>
      pattern.every((step, at) => at < steps.length && matchesText(step, steps[at] ?? '')),
    );
  };
}
