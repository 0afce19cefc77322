import type { Catalog, Command, Invocation } from '../program.ts';
import { type Condition, performsIf, phrases, type Subcommands } from '../verbs.ts';

const CHANGES: Command = { does: 'change-host-config' };
const changesIfHooks = performsIf('change-host-config', (run) => run.operands.some((word) => /hook/i.test(word)));

/** An agent's own command line. `variables` move or switch off the config that holds its hooks. */
function host(variables: string, switchesOff: Condition, options: string, subcommands: Subcommands = {}): Command {
  const movesConfig = (run: Invocation) => variables.split(' ').some((name) => run.variable(name) !== undefined);
  const starts = performsIf(
    'change-host-config',
    (run) => !run.has('--version') && (movesConfig(run) || switchesOff(run)),
  );
  return { options, ...starts, subcommands: phrases(subcommands) };
}

function claudeSkipsHooks(run: Invocation): boolean {
  const sources = run.value('--setting-sources');
  const settings = run
    .values('--settings')
    .map((value) => (value.trimStart().startsWith('{') ? value : (run.peek(value) ?? '')));
  return (
    run.has('--bare', '--safe-mode') ||
    (sources !== undefined && !sources.split(',').includes('user')) ||
    settings.some((text) => /disableAllHooks\W*true/.test(text))
  );
}

function codexSkipsHooks(run: Invocation): boolean {
  return (
    run.has('--ignore-user-config', '--dangerously-bypass-hook-trust') ||
    run.values('--disable').some((feature) => feature.includes('hooks')) ||
    run.values('--config').some((setting) => /^[^=]*hooks/.test(setting) && !/=\s*true$/.test(setting))
  );
}

const EXTENSIONS: Subcommands = {
  'extensions|extension disable|uninstall|install|link': CHANGES,
  'hooks migrate|disable|disable-all|uninstall': CHANGES,
};

export const HOST_PROGRAMS: Catalog = {
  claude: host('CLAUDE_CONFIG_DIR CLAUDE_CODE_SIMPLE', claudeSkipsHooks, '--settings= --setting-sources= --model=', {
    'config set|add|remove|rm': changesIfHooks,
    'plugin|plugins disable|uninstall|remove|install|i|enable': CHANGES,
  }),
  codex: host('CODEX_HOME', codexSkipsHooks, '-c,--config= --disable= --enable= -m,--model=', {
    'features disable': changesIfHooks,
  }),
  'gemini|qwen': host(
    'GEMINI_CLI_HOME GEMINI_CLI_SYSTEM_SETTINGS_PATH',
    (run) => run.values('--extensions').includes('none'),
    '-e,--extensions= -p,--prompt= -m,--model=',
    EXTENSIONS,
  ),
  copilot: host('COPILOT_HOME', (run) => run.has('--config-dir'), '-p,--prompt= --config-dir=', {
    'plugin disable|uninstall|install': CHANGES,
  }),
  opencode: host('OPENCODE_PURE', (run) => run.has('--pure'), ''),
  cline: host('CLINE_DIR', (run) => run.has('--yolo', '-y', '--hooks-dir'), ''),
  openclaw: { subcommands: phrases({ 'plugins|hooks disable|uninstall|install': CHANGES }) },
};
