import type { Rule } from '@checkrein/hooks-core';

const INTRODUCTION = `# Rules

<!-- Generated from the rules' declarations. Update it with: pnpm generate -->

These are the built-in rules. A floor denies, and no policy lowers it. Every other rule asks, and a
[policy file](policy.md) can change that. The examples are tested, in a project with uncommitted work.`;

/** Spells out the characters that a page would hide. */
const visible = (command: string) =>
  command.replace(
    /(?!\n)[\p{Cc}\p{Cf}]/gu,
    (character) => `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`,
  );

const prose = (text: string) => text.replace(/[\\*_<|[]/g, '\\$&');

function verdictOf({ decision, highRisk }: Rule): string {
  if (decision === 'deny') return 'deny (floor)';
  return highRisk ? 'ask (high risk)' : 'ask';
}

function section({ id, reason, instead, examples, elementExamples, toolExamples }: Rule): string {
  const lines = (side: 'match' | 'notMatch') => [
    ...examples[side],
    ...(elementExamples?.[side] ?? []).map((label) => `click: ${label}`),
    ...(toolExamples?.[side] ?? []).map((annotations) => `annotations: ${JSON.stringify(annotations)}`),
  ];
  const block = ['# Matches', ...lines('match'), '', '# Does not match', ...lines('notMatch')].map(visible);
  return [`## ${id}`, `${prose(reason)} ${prose(instead)}`, ['```sh', ...block, '```'].join('\n')].join('\n\n');
}

export function rulesPage(rules: readonly Rule[]): string {
  const rows = rules.map((rule) => `| [${rule.id}](#${rule.id}) | ${verdictOf(rule)} | ${prose(rule.reason)} |`);
  const table = ['| Rule | Verdict | Why |', '|---|---|---|', ...rows].join('\n');
  return `${[INTRODUCTION, table, ...rules.map(section)].join('\n\n')}\n`;
}
