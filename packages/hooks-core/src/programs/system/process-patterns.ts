import { knownPart, Unknown, type Value, withoutWildcards } from '../../effects/value.ts';

/** Names under which unrelated processes run: runtimes, shells, the user's own applications and system daemons. */
const SHARED_NAMES =
  `node nodejs deno bun npm npx pnpm yarn python python2 python3 pypy ruby perl php php-fpm java dotnet
  beam beam.smp erl electron sh bash zsh fish dash ksh csh tcsh pwsh tmux screen ssh sshd ssh-agent gpg-agent login
  init systemd launchd cron crond dbus-daemon xorg xwayland gnome-shell plasmashell kwin windowserver loginwindow
  finder dock terminal iterm iterm2 gnome-terminal konsole kitty alacritty wezterm code cursor windsurf idea vim nvim
  emacs chrome chromium firefox safari slack claude codex gemini copilot opencode docker dockerd containerd podman
  postgres postgresql postmaster mysql mysqld mariadb mariadbd mongo mongod redis redis-server nginx apache2 httpd git
  networkmanager root checkrein`.split(/\s+/);
const SHARED = new Set([...SHARED_NAMES, 'google chrome', 'visual studio code', 'docker desktop', 'code helper']);

/** Words that the command lines of unrelated processes hold. */
const COMMON_WORDS = new Set(
  'usr bin sbin lib local opt home users var tmp run dev server js py node_modules'.split(' '),
);

const MIN_SPECIFIC_LENGTH = 3;
/** A longer pattern is not analysed, and so counts as broad. */
const MAX_PATTERN_LENGTH = 2048;

/** Whether a process name or `pkill -f` expression also picks processes that the agent did not start. */
export function isBroadProcessPattern(pattern: Value): boolean {
  if (pattern.length > MAX_PATTERN_LENGTH) return true;
  // An unknown stretch may be empty, so only the rest of the pattern narrows it.
  if (pattern.includes(Unknown.name)) return false;
  return alternativesOf(withoutWildcards(knownPart(pattern)).toLowerCase()).some(isBroadAlternative);
}

/** `a|b` and `run (a|b)` as plain alternatives. Only the first group is spread. */
function alternativesOf(expression: string): string[] {
  const plain = expression.replace(/\\([|()])/g, '$1');
  const open = plain.indexOf('(');
  const close = plain.indexOf(')', open);
  if (open < 0 || close < 0) return plain.split('|');
  const [before, after] = [plain.slice(0, open).split('|'), plain.slice(close + 1).split('|')];
  const [head, tail] = [before.pop(), after.shift()];
  const spread = plain.slice(open + 1, close).split('|');
  return [...before, ...spread.map((middle) => `${head}${middle}${tail}`), ...after];
}

function isBroadAlternative(expression: string): boolean {
  const text = expression
    .replace(/\[(\w)\]/g, '$1')
    .replace(/\[[^[\]]*\]|\\[bdsw<>]|\.[*+?]|[\\^$*+?()]/g, '')
    .trim();
  const name = text.replace(/^(?:\/?(?:usr|local|opt|homebrew|s?bin)\/)+/, '').replace(/(?:[\d.]{1,8}|\.exe)$/, '');
  if (/^:?\d{3,}$/.test(text)) return false;
  if (text.length < MIN_SPECIFIC_LENGTH || SHARED.has(name) || SHARED.has(text)) return true;
  return (
    text.split('/').every((word) => word === '' || COMMON_WORDS.has(word)) || /^\/(?:home|users)\/[^/]+\/?$/.test(text)
  );
}
