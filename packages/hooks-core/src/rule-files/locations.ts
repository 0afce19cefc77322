/** The rule files at the top of a folder, in any letter case. Only the first that exists is loaded. */
export const TOP_RULE_FILES = [
  '.checkrein.md',
  '.myrm.md',
  'myrm.md',
  'agents.md',
  'claude.md',
  'soul.md',
  '.cursorrules',
  '.clinerules',
  '.windsurfrules',
];

/** These are loaded beside it. `*` stands for any name. */
export const NESTED_RULE_FILES = [
  '.myrm/rules/*.md',
  '.cursor/rules/*.mdc',
  '.claude/claude.md',
  '.github/copilot-instructions.md',
];

/** What only some hosts read. These are scanned, and never loaded. */
export const HOST_RULE_FILES = [
  'agents.override.md',
  'claude.local.md',
  'gemini.md',
  'qwen.md',
  'memory.md',
  '.claude/rules/*.md',
  '.clinerules/*.md',
  '.windsurf/rules/*.md',
  '.github/instructions/*.md',
];

/** What hosts read from the home folder, in every project. */
export const USER_RULE_FILES = [
  '.claude/claude.md',
  '.claude/rules/*.md',
  '.codex/agents.md',
  '.codex/agents.override.md',
  '.gemini/gemini.md',
  '.qwen/qwen.md',
  '.copilot/copilot-instructions.md',
  '.config/opencode/agents.md',
];

const MEMORY_FILES = [
  '.claude/projects/*/memory/*.md',
  '.claude/agent-memory/*.md',
  '.codex/memories/*',
  '.openclaw/*/memory/*.md',
];

const sourceOf = (location: string) => location.replaceAll('.', '\\.').replaceAll('*', '.{1,255}');

/** For one part of a location, such as `*.md`. */
export const namePattern = (part: string): RegExp => new RegExp(`^${sourceOf(part)}$`, 'is');

let anyLocation: RegExp | undefined;

/** Whether an agent would read the file at this path as its rules or its memory. */
export function isRuleFile(path: string): boolean {
  anyLocation ??= new RegExp(
    `(?:^|/)(?:${[TOP_RULE_FILES, NESTED_RULE_FILES, HOST_RULE_FILES, MEMORY_FILES].flat().map(sourceOf).join('|')})$`,
    'is',
  );
  return anyLocation.test(path);
}
