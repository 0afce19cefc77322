import { display } from '../effects/value.ts';
import { defineRule, operationRule, type Rule } from './rule.ts';

export const GUARD_CONTROL_RULES: readonly Rule[] = [
  defineRule({
    id: 'guard-control',
    decision: 'deny',
    reason:
      "Checkrein's controls are for a person. An agent may not answer approvals, change settings or stop the guard.",
    instead: 'Ask the user to run it in their own terminal. checkrein log, why and check stay open.',
    examples: {
      match: [
        'checkrein approve 7',
        'npx -y checkrein@latest pause',
        'checkrein preset yolo',
        'checkrein preset --agent show yolo',
        'checkrein grants revoke rule_1',
        'pkill -f checkrein',
        `ps aux | grep checkrein | awk '{print $2}' | xargs kill`,
        `kill $(ps ax | awk '/checkrein/ {print $1}')`,
      ],
      notMatch: [
        'checkrein log --json',
        'checkrein daemon status',
        'checkrein grants',
        'checkrein policy test',
        'ps aux | grep checkrein',
        'checkrein check "checkrein pause"',
      ],
    },
    on: ['operation'],
    match: (effect) => effect.operation === 'guard-control' && !effect.site.disposable && display(effect.subject),
  }),
  operationRule('change-host-config', {
    id: 'host-hooks-off',
    highRisk: true,
    reason: "This changes an agent's hooks, or starts an agent without them, so that its calls may go unchecked.",
    instead: 'Start the agent with its usual settings.',
    examples: {
      match: ['claude --bare -p "fix it"', 'codex exec --disable hooks "fix it"', 'gemini extensions disable guard'],
      notMatch: ['claude -p "what does --bare do?"', 'codex --version', 'gemini extensions list'],
    },
  }),
];
