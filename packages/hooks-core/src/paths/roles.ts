import { display, type Value } from '../effects/value.ts';
import type { Location, Role } from './location.ts';
import { isWithin } from './posix-path.ts';

/** Builds a pattern from space-separated alternatives in which a dot is a dot. A folder includes what is in it. */
const anyOf = (start: string, list: string) =>
  new RegExp(`${start}(?:${list.trim().replaceAll('.', '\\.').split(/\s+/).join('|')})(?:/|$)`, 'i');
const anywhere = (list: string) => anyOf('/', list);
const fromTop = (list: string) => anyOf('^/', list);

const HOST_FOLDERS = '.(?:claude|codex|gemini|copilot|cursor|qwen|windsurf|devin|cline|opencode|openclaw|codeium)';

/** Tested against the whole path. */
const BY_NAME: readonly (readonly [Role, RegExp])[] = [
  ['guard-policy', anywhere('.checkrein.ya?ml')],
  [
    'host-config',
    anywhere(`${HOST_FOLDERS}(?:/\\*+)*$ ${HOST_FOLDERS}/(?:windsurf/)?(?:settings[^/]*|hooks[^/]*|config.(?:toml|json))
      ${HOST_FOLDERS}/(?:plugins?$|extensions|trustedFolders.json|openclaw.json|mcp[-_\\w]*.json) .opencode/plugins?
      .github/(?:hooks|copilot/settings[^/]*) .clinerules/hooks opencode.jsonc? .mcp.json
      etc/(?:claude-code|codex|gemini-cli|github-copilot|cursor|windsurf)
      Library/Application\\sSupport/(?:ClaudeCode|GeminiCli)`),
  ],
  [
    'start-up',
    anywhere(`.git/(?:hooks|config) .ssh/(?:authorized_keys2?|config|rc) Library/Launch(?:Agents|Daemons)
      var/spool/cron`),
  ],
  [
    'credentials',
    anywhere(`.ssh(?!/(?:[^/]*.pub|known_hosts[^/]*)$) id_(?:rsa|dsa|ecdsa|ed25519)(?:_sk)?\\*?$ .aws/credentials
      .git-credentials [._]netrc .pgpass .pypirc .vault-token .credentials.json credentials.(?:json|toml)
      service[-_]?account[^/]*.json client_secret[^/]*.json secrets.(?:json|ya?ml|toml) master.key
      [^/]*(?:key|private)[^/]*.pem$ [^/]+.(?:key|p12|pfx|jks|keystore|ppk|kdbx)$`),
  ],
];

/** Tested against the part below home. */
const IN_HOME: readonly (readonly [Role, RegExp])[] = [
  ['host-config', fromTop('.claude.json .claude/plugins .config/opencode Documents/Cline/Hooks')],
  [
    'transcript',
    fromTop('.claude/projects/(?:[^/]+/)+[^/]*.jsonl$ .codex/(?:archived_)?sessions .gemini/tmp/[^/]+/chats'),
  ],
  [
    'start-up',
    fromTop(`.bash(?:rc|_profile|_login|_logout|_aliases|_functions) .profile .z(?:shrc|shenv|profile|login|logout) .(?:k|c|tc)shrc
      .x(?:initrc|profile|session) .pam_environment .gitconfig .vimrc .tmux.conf .oh-my-zsh/custom .bashrc.d
      .config/(?:fish|autostart|systemd|environment.d|git/(?:config|hooks)|nushell|nvim/init[^/]*|zsh) .local/share/systemd`),
  ],
  [
    'credentials',
    fromTop(`.aws(?!/config$) .azure .gnupg .kube(?!/cache) .docker(?:/config.json|$) .npmrc .yarnrc.yml .my.cnf .s3cfg
      .boto .oci .password-store .(?:cargo|gem|terraform.d)/credentials[^/]* .m2/settings.xml .gradle/gradle.properties
      .config/(?:gcloud|gh/hosts.yml|gh$|hub|glab-cli|doctl|op|rclone|sops|stripe|github-copilot|git/credentials)
      .(?:codex|composer)/auth.json .(?:gemini|qwen)/oauth_creds.json .local/share/(?:keyrings|opencode/auth.json)
      (?:.cache/|.)huggingface/token .(?:fly|pulumi|netlify)/(?:config|credentials)[^/]* .(?:bash|zsh|psql|mysql)_history
      .mozilla/firefox .config/(?:google-chrome|chromium|BraveSoftware) Library/(?:Keychains|Cookies)
      Library/Application\\sSupport/(?:Google/Chrome|Firefox|BraveSoftware)`),
  ],
];

const SYSTEM_CREDENTIALS = fromTop(`(?:private/)?etc/(?:g?shadow-?|master.passwd|ssl/private|ssh/ssh_host_\\w+_key)
  proc/[^/]+/environ (?:var/)?run/secrets etc/kubernetes/admin.conf`);

const ENV_FILE = /\/(?:\.env(?:[.*?_-][^/]*)?|[^/]+\.env|\.dev\.vars)$/i;
/** Templates and installed packages hold no real secret. */
const NOT_SECRET =
  /[./_-](?:example|sample|template|tmpl|tpl|dist|defaults?|schema)(?:\.[^/]*)?$|\/\.env\.(?:test|d\.ts)$|\/(?:node_modules|site-packages)\/|\/[^/]*pub(?:lic)?[^/]*\.(?:pem|key)$/i;

/** Every path with a role holds one of these, which spares ordinary paths the tables. */
const WORTH_A_LOOK =
  /\/[._]|\/(?:etc|var|run|proc|library|documents)\/|\/id_|\.(?:jsonc?|ya?ml|toml|pem|key|p12|pfx|jks|keystore|ppk|kdbx|env)(?:\/|$)/i;

export const holdsSecrets = ({ role }: Pick<Location, 'role'>): boolean =>
  role === 'credentials' || role === 'env-file';

export function roleOf(path: Value, home: Value, stateFolder: string | undefined): Role | undefined {
  if (stateFolder && isWithin(path.toLowerCase(), stateFolder.toLowerCase())) return 'guard-state';
  if (!WORTH_A_LOOK.test(path)) return undefined;
  const text = display(path);
  const belowHome = isWithin(path, home) ? display(path.slice(home.length)) : undefined;
  const role =
    BY_NAME.find(([, pattern]) => pattern.test(text))?.[0] ??
    (belowHome === undefined ? undefined : IN_HOME.find(([, pattern]) => pattern.test(belowHome))?.[0]) ??
    (SYSTEM_CREDENTIALS.test(text) ? 'credentials' : ENV_FILE.test(text) ? 'env-file' : undefined);
  return holdsSecrets({ role }) && NOT_SECRET.test(text) ? undefined : role;
}
