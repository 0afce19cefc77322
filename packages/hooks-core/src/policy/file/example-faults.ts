import type { Action, Call } from '../../call/call.ts';
import { judge } from '../../decision/judge.ts';
import { assumedWorld, type Whereabouts } from '../../world/assumed-world.ts';
import { compileLayer } from '../compile-layer.ts';
import type { Fault } from './fault.ts';
import type { CustomRule, Example } from './rule-schemas.ts';

function actionOf({ command, read, write, url, sql, tool = '', input = {} }: Exclude<Example, string>): Action {
  if (command) return { kind: 'shell', command };
  if (read) return { kind: 'read', path: read };
  if (write) return { kind: 'write', path: write };
  if (url) return { kind: 'fetch', url };
  const [, server, name] = /^mcp__(.+?)__(.+)$/.exec(tool) ?? [];
  if (!sql && server && name) return { kind: 'mcp', server, tool: name, input };
  return sql ? { kind: 'sql', statement: sql } : { kind: 'other', input: {} };
}

export function callOfExample(example: Example, cwd: string): Call {
  const parts = typeof example === 'string' ? { command: example } : example;
  return { agent: '', session: '', cwd, tool: parts.tool ?? 'Bash', action: actionOf(parts), input: parts.input };
}

/** The examples that a rule gets wrong. */
export function exampleFaults(rule: CustomRule, at: number, where: Whereabouts): Fault[] {
  const world = assumedWorld(where);
  const policy = [compileLayer({ custom: [rule] }, { name: 'user', trusted: true })];
  const matches = (example: Example) => {
    return judge(callOfExample(example, where.cwd), { world, policy }).verdict.findings.some(
      (finding) => finding.rule === rule.id,
    );
  };
  return (['match', 'notMatch'] as const).flatMap((list) =>
    (rule.examples[list] ?? []).flatMap((example, index) => {
      if (matches(example) === (list === 'match')) return [];
      const shown = JSON.stringify(example);
      const otherKind = (['sql', 'url', 'tool', 'input'] as const).find(
        (key) => rule.match[key] && typeof example === 'string',
      );
      const hint = otherKind ? ` Plain text is a shell command; otherwise write "- ${otherKind}: …".` : '';
      const message =
        list === 'match'
          ? `The rule "${rule.id}" does not match its example ${shown}. Widen "match" or correct the example.${hint}`
          : `The rule "${rule.id}" matches ${shown}, which it should not. Narrow "match" or correct the example.`;
      return [{ path: ['custom', at, 'examples', list, index], message }];
    }),
  );
}
