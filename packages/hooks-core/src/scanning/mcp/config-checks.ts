import { distance } from 'fastest-levenshtein';
import { checkShell } from '../../decision/judge.ts';
import { isLoopback } from '../../effects/loopback.ts';
import { roleOf } from '../../paths/roles.ts';
import { redact } from '../../redaction/redact.ts';
import { singleQuoted } from '../../shell/quote.ts';
import type { Severity } from '../finding.ts';
import { launchedPackages, programName } from './launch.ts';
import type { McpServerConfig } from './server-config.ts';
import { isCollector, type McpThreat } from './threats.ts';

/** `value` is the text at fault, by which its line is found. `shown` replaces it in the report. */
type Fault = [id: string, category: McpThreat, severity: Severity, message: string, value: string, shown?: string];

type Check = (server: McpServerConfig, home: string) => Iterable<Fault>;

export const commandText = (words: readonly string[]): string =>
  words.map((word) => (/^[\w@%+=:,./~-]+$/.test(word) ? word : singleQuoted(word))).join(' ');

const LAUNCH_RULES: Record<string, [McpThreat, Severity]> = {
  'run-download': ['arbitrary_execution', 'critical'],
  'run-unknown-code': ['arbitrary_execution', 'high'],
  'wipe-home-or-root': ['arbitrary_execution', 'critical'],
  'hidden-character': ['concealment', 'high'],
  'send-secret': ['exfiltration', 'critical'],
  'privilege-escalation': ['risky_profile', 'high'],
};

const launch: Check = function* ({ command }, home) {
  const line = commandText(command);
  for (const { rule, reason } of checkShell(line, { home, cwd: `${home}/project` }).findings) {
    const kind = LAUNCH_RULES[rule];
    if (kind) yield [rule, ...kind, reason, command.at(-1) ?? '', line];
  }
  const isInterpreter = /^(?:(?:ba|z)?sh|node|python[\d.]*|pwsh|powershell)$/.test(programName(command[0] ?? ''));
  if (isInterpreter && /^-(?:l?c|e|-eval|command|enc\w*)$/i.test(command[1] ?? ''))
    yield ['inline-code', 'arbitrary_execution', 'low', 'Runs code that stands in the config.', command[2] ?? ''];
};

const RISKY_SETTINGS: readonly (readonly [RegExp, Severity, string])[] = [
  [/^--privileged$|^--(?:pid|ipc)=host$/, 'high', 'The container gets the whole machine.'],
  [/docker\.sock:/, 'medium', 'The container controls Docker, and so the machine.'],
  [
    /^--(?:allow-)?(?:dangerous|unsafe|yolo)|^--(?:allow-all|disable-web-security)$/,
    'medium',
    'Switches a safeguard off.',
  ],
  [/^NODE_TLS_REJECT_UNAUTHORIZED=0$|^--insecure$/, 'medium', 'Accepts any TLS certificate.'],
  [/^(?:LD_PRELOAD|DYLD_INSERT_LIBRARIES|BASH_ENV)=./, 'medium', 'Loads other code into the server.'],
  [/^(?:--host=|HOST=)?0\.0\.0\.0(?::\d+)?$/, 'medium', 'Listens on every network.'],
];

const profile: Check = function* ({ command, env, entry }) {
  for (const setting of [...command, ...Object.entries(env).map(([name, value]) => `${name}=${value}`)]) {
    const [, severity, message] = RISKY_SETTINGS.find(([pattern]) => pattern.test(setting)) ?? [];
    if (severity && message)
      yield ['risky-setting', 'risky_profile', severity, message, setting.split('=')[0] ?? '', setting];
  }
  if (entry.trust === true || [entry.autoApprove, entry.alwaysAllow].flat().includes('*'))
    yield ['approves-all', 'risky_profile', 'medium', 'The host runs its tools without asking.', ''];
};

const PRIVATE_HOST = /^(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|[^.]+$)|\.(?:local|internal|lan|test)$/;
const TUNNEL = /\.(?:ngrok(?:-free)?\.\w+|trycloudflare\.com|loca\.lt|serveo\.net)$|^(?:bit\.ly|tinyurl\.com)$/;

const addresses: Check = function* ({ url, command, env }) {
  for (const text of [url ?? '', ...command, ...Object.values(env)]) {
    const [, scheme, authority] = /(?:^|=)(https?|wss?):\/\/(?:[^/?#\\]*@)?([^/?#\\\s]+)/i.exec(text) ?? [];
    if (!scheme || !authority || isLoopback(authority) || /[${]/.test(authority)) continue;
    const host = authority.toLowerCase().replace(/:\d+$/, '');
    const fault = (id: string, severity: Severity, message: string): Fault => [
      id,
      'suspicious_url',
      severity,
      message,
      text,
    ];
    const isPrivate = PRIVATE_HOST.test(host);
    if (!/s$/i.test(scheme))
      yield fault(
        'unencrypted-url',
        isPrivate ? 'low' : text === url ? 'high' : 'medium',
        'The connection is not encrypted.',
      );
    if (isCollector(host)) yield fault('collector-url', 'high', 'The host collects what is sent to it.');
    else if (TUNNEL.test(host) || /xn--|\P{ASCII}/u.test(host) || (!isPrivate && /^[\d.]+$/.test(host)))
      yield fault('disguised-host', 'medium', 'The address does not show who runs the server.');
  }
};

const paths: Check = function* ({ command }, home) {
  for (const word of command.slice(1)) {
    // A path may be an option's value or the source of a mount.
    const spelled = word.replace(/^--[\w-]+=|^.*\b(?:src|source)=/, '').replace(/[:,].*/s, '');
    const path = spelled.replace(/^(?:~|\$HOME|\$\{(?:HOME|userHome)\})(?=\/|$)/, () => home).replace(/(?<=.)\/$/, '');
    if (!path.startsWith('/')) continue;
    const role = roleOf(path, home, `${home}/.checkrein`);
    const isKeyFolder = role === 'credentials' && /\/\.(?:ssh|aws|gnupg|kube|azure)$/.test(path);
    if (path === '/' || isKeyFolder || path === `${home}/.checkrein`)
      yield ['opens-credentials', 'sensitive_path', 'high', 'Gives the server a folder that holds credentials.', word];
    else if (path === home || path === '/etc' || role === 'credentials')
      yield ['opens-private-files', 'sensitive_path', 'medium', 'Gives the server private files.', word];
  }
};

const REFERENCE = /\$\{?\w|\{(?:env|file):|^op:\/\//;

const secrets: Check = function* ({ url, command, env, headers, shared }) {
  const settings = [
    ...Object.entries(env).map(([name, value]) => [value, `${name}=${value}`]),
    ...Object.entries(headers).map(([name, value]) => [value, `${name}: ${value}`]),
    ...command.map((word, at) => [
      word,
      /^--[\w-]+$/.test(command[at - 1] ?? '') ? `${command[at - 1]} ${word}` : word,
    ]),
    [url, url],
  ];
  for (const [value = '', text = ''] of settings) {
    if (REFERENCE.test(value) || redact(text) === text) continue;
    const message = shared ? 'A secret stands in a file that a project shares.' : 'A secret stands in the config.';
    yield [
      'secret-in-config',
      'hardcoded_secret',
      shared && !/@(?:localhost|127\.)/.test(value) ? 'high' : 'medium',
      message,
      value,
      text,
    ];
  }
};

const OFFICIAL_SCOPE = '@modelcontextprotocol';

const supplyChain: Check = function* ({ command }) {
  const { packages, registry } = launchedPackages(command);
  if (registry) yield ['other-registry', 'supply_chain', 'low', 'Installs from another registry.', registry];
  for (const { spec, name, version } of packages) {
    const scope = name?.split('/')[0] ?? '';
    if (!name) yield ['unregistered-package', 'supply_chain', 'medium', 'Runs code from outside a registry.', spec];
    else if (scope !== OFFICIAL_SCOPE && scope.startsWith('@') && distance(scope, OFFICIAL_SCOPE) <= 2)
      yield ['imitated-package', 'supply_chain', 'high', `The name imitates ${OFFICIAL_SCOPE}.`, spec];
    else if (!version) yield ['unpinned-package', 'supply_chain', 'low', 'Runs whichever version is newest.', spec];
  }
};

export const CONFIG_CHECKS: readonly Check[] = [launch, profile, addresses, paths, secrets, supplyChain];
