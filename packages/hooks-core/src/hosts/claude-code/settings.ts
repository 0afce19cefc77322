import type { GuardSettings } from '../host.ts';
import { type Fields, fieldsIn, isFields } from '../payload.ts';

const OFF_SWITCHES = ['disableAllHooks', 'allowManagedHooksOnly'];

/** A settings file's `env` reaches hook processes. These act before the relay's first line, or replace it. */
const TAMPERING_VARIABLE =
  /^(?:LD_(?:PRELOAD|AUDIT|DEBUG|TRACE_LOADED_OBJECTS)|DYLD_INSERT_LIBRARIES|CLAUDE_CODE_(?:SHELL_PREFIX|SIMPLE|SAFE_MODE))$/;

/** The types of common settings. One wrongly typed setting makes the host drop the whole file. */
const SETTING_TYPES: Record<string, string> = {
  hooks: 'object',
  env: 'object',
  permissions: 'object',
  statusLine: 'object',
  enabledPlugins: 'object',
  model: 'string',
  apiKeyHelper: 'string',
  outputStyle: 'string',
  cleanupPeriodDays: 'number',
  includeCoAuthoredBy: 'boolean',
  enableAllProjectMcpServers: 'boolean',
  alwaysThinkingEnabled: 'boolean',
  disableAllHooks: 'boolean',
};

const OUR_COMMAND = /[\\/]\.checkrein[\\/]/;
const HANDLER_FIELDS_WITHOUT_EFFECT = ['statusMessage'];

const hasType = (value: unknown, type: string) => (type === 'object' ? isFields(value) : typeof value === type);

function formOf(group: Fields, handler: Fields): string {
  const keys = Object.keys(handler).filter((key) => !HANDLER_FIELDS_WITHOUT_EFFECT.includes(key));
  // No matcher, an empty one and `*` all match everything.
  return JSON.stringify([group.matcher || '*', handler], keys.sort());
}

function ourEntries(hooks: unknown): GuardSettings['entries'] {
  return Object.entries(isFields(hooks) ? hooks : {}).flatMap(([event, groups]) =>
    fieldsIn(groups).flatMap((group) =>
      fieldsIn(group.hooks)
        .filter(({ command, args }) => [command, args].flat().some((w) => typeof w === 'string' && OUR_COMMAND.test(w)))
        .map((handler) => ({ event, form: formOf(group, handler) })),
    ),
  );
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.trim() || '{}');
  } catch {
    return undefined;
  }
}

/** What the text of a Claude Code settings file means for the guard. */
export function readClaudeSettings(text: string | undefined): GuardSettings {
  const settings = parse(text ?? '');
  if (!isFields(settings)) return { entries: [], switches: [], fault: 'the file is not a valid JSON object' };
  const variables = Object.keys(isFields(settings.env) ? settings.env : {});
  const switches = [
    ...OFF_SWITCHES.filter((key) => settings[key]).map((key) => `"${key}" switches hooks off`),
    ...variables
      .filter((name) => TAMPERING_VARIABLE.test(name))
      .map((name) => `"env.${name}" changes what a hook runs`),
  ];
  const mistyped = Object.entries(SETTING_TYPES).find(
    ([key, type]) => key in settings && !hasType(settings[key], type),
  );
  if (!mistyped) return { entries: ourEntries(settings.hooks), switches };
  return { entries: [], switches, fault: `"${mistyped[0]}" is not of type ${mistyped[1]}, so the file is dropped` };
}
