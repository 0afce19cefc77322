import type { Effect, EffectOf } from '../effects/effect.ts';
import type { Operation } from '../effects/operation.ts';
import { display } from '../effects/value.ts';
import type { World } from '../world/world.ts';

/** A built-in rule. Its tests and its documentation are generated from this declaration. */
export interface Rule<Kind extends Effect['kind'] = Effect['kind']> {
  id: string;
  /** Only floors deny, and no policy lowers them. */
  decision: 'ask' | 'deny';
  /** No standing grant relieves this ask. */
  highRisk?: boolean;
  reason: string;
  instead: string;
  /** Shell commands, judged in a project with uncommitted work. */
  examples: { match: readonly string[]; notMatch: readonly string[] };
  /** For a rule that no command can meet: the annotations of MCP tools. */
  toolExamples?: { match: readonly object[]; notMatch: readonly object[] };
  /** Or the labels of elements that are clicked in a browser. */
  elementExamples?: { match: readonly string[]; notMatch: readonly string[] };
  on: readonly Kind[];
  /** Returns what is at stake, for the message, or nothing if the rule does not apply. */
  match(effect: EffectOf<Kind>, world: World): string | false | undefined;
}

export const defineRule = <Kind extends Effect['kind']>(rule: Rule<Kind>): Rule => rule as unknown as Rule;

/** A rule that asks whenever a program performs `operation`. */
export function operationRule(operation: Operation, rule: Omit<Rule, 'decision' | 'on' | 'match'>): Rule {
  return defineRule({
    ...rule,
    decision: 'ask',
    on: ['operation'],
    match: (effect) => effect.operation === operation && display(effect.subject),
  });
}
