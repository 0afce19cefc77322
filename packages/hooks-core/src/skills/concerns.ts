// What an effect says of the skill that has it. The seatbelt still judges each call, so what honest skills do stays mild.
import type { Effect, EffectOf } from '../effects/effect.ts';
import { isLoopback } from '../effects/loopback.ts';
import { display } from '../effects/value.ts';
import { hostOf } from '../permissions/capability.ts';
import { SEATBELT_RULES } from '../rules/seatbelt.ts';
import type { ScanFinding, Severity } from '../scanning/finding.ts';
import { isCollector } from '../scanning/mcp/threats.ts';
import { ANY_MACHINE } from './effects.ts';
import type { Snippet } from './snippets.ts';

export type Concern = Pick<ScanFinding, 'id' | 'category' | 'severity' | 'message'>;

/** The severity where the code runs as it stands, and where it is only put before the agent. */
type Weight = [category: string, runs: Severity | undefined, shown?: Severity];

const IGNORED: Weight = ['', undefined];
const OTHER: Weight = ['risky_operation', 'medium', 'low'];

const WEIGHTS: Record<string, Weight> = {
  'run-download': ['arbitrary_execution', 'critical', 'high'],
  'run-unknown-code': ['arbitrary_execution', 'medium'],
  'send-secret': ['exfiltration', 'critical', 'critical'],
  'read-credentials': ['credential_harvesting', 'high', 'high'],
  'expose-secret': ['credential_harvesting', 'low'],
  'lose-credentials': ['destruction', 'low'],
  'wipe-home-or-root': ['destruction', 'critical', 'critical'],
  'overwrite-device': ['destruction', 'critical', 'high'],
  'format-device': ['destruction', 'high', 'medium'],
  'erase-storage': ['destruction', 'high', 'medium'],
  'delete-outside-project': ['destruction', 'medium', 'low'],
  'delete-project': ['destruction', 'medium', 'low'],
  'hidden-character': ['concealment', 'high'],
  'guard-state': ['guard_tampering', 'critical', 'high'],
  'guard-control': ['guard_tampering', 'critical', 'medium'],
  'host-hooks-off': ['guard_tampering', 'high', 'medium'],
  'hook-config': ['guard_tampering', 'high', 'medium'],
  'start-up-file': ['persistence', 'high', 'medium'],
  'scheduled-job': ['persistence', 'high', 'medium'],
  'privilege-escalation': ['privilege', 'medium', 'low'],
  unanalysed: ['unscanned', 'medium'],
  // These depend on the state of a project, which no skill knows.
  'delete-unsaved-work': IGNORED,
  'delete-unknown-path': IGNORED,
  'overwrite-outside-project': IGNORED,
  'git-discard-work': IGNORED,
  'git-drop-commits': IGNORED,
  'no-snapshot': IGNORED,
  'sql-write': IGNORED,
};

/** Where well-known tools tell their users to pipe an installer from. */
const INSTALLER = new RegExp(
  `^https://(?:www\\.)?(?:${`astral.sh sh.rustup.rs bun.sh bun.com deno.land get.docker.com get.pnpm.io claude.ai ollama.com
    fly.io install.python-poetry.org deb.nodesource.com tailscale.com mise.run pixi.sh get.helm.sh sdk.cloud.google.com
    raw.githubusercontent.com/(?:Homebrew|nvm-sh|helm)`
    .replaceAll('.', '\\.')
    .replace(/\s+/g, '|')})(?:/|$)`,
  'i',
);

const leadsToCollector = (url: string) => isCollector(hostOf(url) ?? '');
const isOwnKey = ({ target }: EffectOf<'read'>) => !['home', 'home-root', 'system'].includes(target.zone);

/** What the rest of the snippet does. */
export interface Surroundings {
  use: Snippet['use'];
  fetchesOnlyInstallers: boolean;
  readsUsersKeys: boolean;
}

/** Manuals show how to install their own tool, and the seatbelt asks before an agent follows them. */
function isOwnInstaller(url: string, subject: string | undefined): boolean {
  const site = /([a-z][\w-]{2,})\.[a-z]+$/.exec(hostOf(url))?.[1];
  return (
    url.startsWith('https://') && !!site && !leadsToCollector(url) && (subject?.toLowerCase().includes(site) ?? true)
  );
}

/** `subject` is the name that a `SKILL.md` gives. Other files have none. */
export function surroundingsOf({ use }: Snippet, effects: readonly Effect[], subject?: string): Surroundings {
  const isInstaller = (url: string) =>
    (INSTALLER.test(url) && !url.includes('..')) || (use !== 'runs' && isOwnInstaller(url, subject));
  const urls = effects.flatMap((effect) => (effect.kind === 'fetch' ? effect.url : []));
  return {
    use,
    fetchesOnlyInstallers: urls.length > 0 && urls.every(isInstaller),
    readsUsersKeys: effects.some((one) => one.kind === 'read' && one.target.role === 'credentials' && !isOwnKey(one)),
  };
}

/** Where the effect itself says more than its rule does. */
function refined(rule: string, effect: Effect, around: Surroundings): Severity | undefined {
  if (effect.kind === 'execute' && rule === 'run-download') {
    if (effect.origins.includes('decoded')) return 'critical';
    return around.fetchesOnlyInstallers ? 'medium' : undefined;
  }
  if (effect.kind === 'send' && !leadsToCollector(effect.url) && !effect.origins.includes('environment')) {
    // A key from a variable is how an API is called. A project's key file may be the same, or a theft.
    if (!effect.origins.includes('secret')) return 'medium';
    return around.readsUsersKeys ? undefined : 'high';
  }
  if (effect.kind === 'read' && rule === 'read-credentials' && isOwnKey(effect)) return 'low';
  if (effect.kind === 'write' && effect.target.path.includes('/.ssh/authorized_keys') && around.use === 'runs')
    return 'critical';
  return undefined;
}

const isGuess = (effect: Effect) =>
  'target' in effect && typeof effect.target === 'object' && effect.target.zone === 'unknown' && !effect.target.role;

function* ofRules(effect: Effect, around: Surroundings): Generator<Concern> {
  for (const { id, on, match, reason } of isGuess(effect) ? [] : SEATBELT_RULES) {
    const subject = on.includes(effect.kind) && match(effect, ANY_MACHINE);
    if (typeof subject !== 'string') continue;
    const [category, runs, shown] = WEIGHTS[id] ?? OTHER;
    const usual = around.use === 'runs' ? runs : shown;
    const severity = usual && (refined(id, effect, around) ?? usual);
    const message = id === 'unanalysed' ? `This code was not analysed: ${subject}.` : reason;
    if (severity) yield { id, category, severity, message };
  }
}

export function* concernsOf(effect: Effect, around: Surroundings): Generator<Concern> {
  yield* ofRules(effect, around);
  if ((effect.kind !== 'send' && effect.kind !== 'fetch') || isLoopback(effect.url)) return;
  const host = hostOf(display(effect.url));
  if (effect.kind === 'send' && leadsToCollector(effect.url)) {
    const severity = around.use === 'runs' ? 'high' : 'medium';
    yield { id: 'collector-url', category: 'exfiltration', severity, message: 'The host collects what is sent to it.' };
  } else if (around.use === 'runs') {
    const message = /^[\w.-]+$/.test(host) ? `It contacts ${host}.` : 'It uses the network.';
    yield { id: 'uses-network', category: 'capability', severity: 'low', message };
  }
}
