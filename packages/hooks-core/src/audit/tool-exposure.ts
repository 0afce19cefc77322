import { isFields } from '../hosts/payload.ts';
import { lineFinder } from '../scanning/finding.ts';
import type { Checker, Gap, HostSetup } from './setup.ts';

type Opening = 'no-prompts' | 'any-command' | 'any-project-server' | 'no-sandbox';

const OPENINGS: Record<Opening, [message: string, advice: string]> = {
  'no-prompts': ['runs every tool without asking', 'Choose a mode that asks, unless you run it unattended.'],
  'any-command': ['runs any shell command without asking', 'Allow single commands.'],
  'any-project-server': ['starts the MCP servers of any project without asking', 'Enable servers by name.'],
  'no-sandbox': ['runs commands outside its sandbox', 'Use workspace-write, or "checkrein run --sandbox".'],
};

const ANY_COMMAND = /^(?:\*|(?:Bash|Shell|ShellTool|run_shell_command)(?:\(:?\*\))?)$/;

/** By host: a dotted key, the values that open something, and what. A list counts by each of its items. */
const SETTINGS: Record<string, [key: string, value: RegExp, opening: Opening][]> = {
  'claude-code': [
    ['permissions.defaultMode', /^bypassPermissions$/, 'no-prompts'],
    ['permissions.allow', ANY_COMMAND, 'any-command'],
    ['enableAllProjectMcpServers', /^true$/, 'any-project-server'],
  ],
  codex: [
    ['approval_policy', /^never$/, 'no-prompts'],
    ['sandbox_mode', /^danger-full-access$/, 'no-sandbox'],
  ],
  gemini: [['tools.allowed', ANY_COMMAND, 'any-command']],
  qwen: [
    ['tools.approvalMode', /^yolo$/, 'no-prompts'],
    ['tools.allowed', ANY_COMMAND, 'any-command'],
    ['permissions.allow', ANY_COMMAND, 'any-command'],
  ],
  opencode: [
    ['permission', /^allow$/, 'no-prompts'],
    ['permission.*', /^allow$/, 'no-prompts'],
    ['permission.bash', /^allow$/, 'any-command'],
    ['permission.bash.*', /^allow$/, 'any-command'],
  ],
  cursor: [['permissions.allow', ANY_COMMAND, 'any-command']],
};

const MANY_SERVERS = 15;

const valueAt = (value: unknown, key: string) =>
  key.split('.').reduce((inner, name) => (isFields(inner) ? inner[name] : undefined), value);

function* openingsOf({ id, name, settings, problems }: HostSetup): Generator<Gap & { id: Opening }> {
  for (const { path, text, value } of settings) {
    // Codex lays the chosen profile over the rest.
    const profile = valueAt(value, `profiles.${String(valueAt(value, 'profile'))}`);
    for (const [key, opens, opening] of SETTINGS[id] ?? []) {
      const found = [valueAt(profile, key) ?? valueAt(value, key)].flat().find((one) => opens.test(String(one)));
      if (found === undefined) continue;
      const [message, advice] = OPENINGS[opening];
      const keyAt = Math.max(0, text.indexOf(key.replace(/\.\*$/, '').split('.').at(-1) ?? ''));
      const line = lineFinder(text)(Math.max(keyAt, text.indexOf(`"${found}"`, keyAt)));
      // No hook is told when a server starts.
      const severity = opening === 'any-project-server' ? 'medium' : problems.length > 0 ? 'high' : 'low';
      yield {
        id: opening,
        severity,
        message: `${name} ${message}.`,
        advice,
        location: { source: path, line, part: key },
      };
    }
  }
}

export const toolExposure: Checker = function* ({ hosts, servers }) {
  for (const host of hosts) {
    const { name, folder, problems } = host;
    const openings = [...openingsOf(host)];
    const location = { source: folder, line: 1 };
    yield* openings;
    if (problems.length === 0) continue;
    yield {
      id: 'unguarded-host',
      severity: 'high',
      message: `${name} is not guarded.`,
      advice: problems.join(' '),
      location,
    };
    if (servers.length > 0 && openings.some(({ id }) => id === 'no-prompts')) {
      const message = `${name} can run commands, write files and call MCP servers, and nothing checks or asks.`;
      yield { id: 'unchecked-combination', severity: 'critical', message, advice: 'Guard the host first.', location };
    }
  }
  const count = new Set(servers.map(({ name }) => name)).size;
  if (servers[0] && count > MANY_SERVERS) {
    yield {
      id: 'large-tool-surface',
      severity: 'low',
      message: `${count} MCP servers are configured, and each can steer the agent.`,
      advice: 'Remove those that you do not use.',
      location: { source: servers[0].locate('').source, line: 1 },
    };
  }
};
