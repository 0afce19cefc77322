import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parsePolicy, testPolicy } from '@checkrein/hooks-core/policy';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { workplaceOf } from './workplace.ts';

export function runPolicyTest(context: Context, { file, json }: { file?: string; json: boolean }): number {
  const { layout, machine, projectRoot = context.cwd } = workplaceOf(context);
  const candidates = file ? [resolve(context.cwd, file)] : [join(projectRoot, '.checkrein.yaml'), layout.userPolicy];
  const path = candidates.find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`there is no policy file at ${candidates.join(' or ')}.`);
  const where = { cwd: projectRoot, home: machine.home };
  const parsed = parsePolicy(readFileSync(path, 'utf8'), where);
  const { document = {}, problems = [] } = { document: undefined, problems: undefined, ...parsed };
  const tests = testPolicy(document, where);
  const examples = (document.custom ?? []).flatMap(({ examples: { match, notMatch = [] } }) => [...match, ...notMatch]);
  const failures = [
    ...problems.map(({ line, message }) => `line ${line}: ${message}`),
    ...tests.flatMap(({ passed, name, expected, got, rules }) =>
      passed ? [] : `${name}: expected ${expected}, got ${got}${rules.length > 0 ? ` by ${rules.join(', ')}` : ''}`,
    ),
  ];
  const ok = failures.length === 0;
  const passes = examples.length + tests.filter(({ passed }) => passed).length;
  const lines = [
    ...failures.map((failure) => `FAIL ${failure}`),
    `${path}: ${passes} passed, ${failures.length} failed`,
  ];
  context.stdout.write(
    json ? jsonLine({ ok, path, problems, examples: examples.length, tests }) : `${lines.map(printable).join('\n')}\n`,
  );
  return ok ? 0 : 1;
}
