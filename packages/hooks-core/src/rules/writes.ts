import type { EffectOf } from '../effects/effect.ts';
import { display, isLiteral, type Value } from '../effects/value.ts';
import type { Location, Role } from '../paths/location.ts';
import { expandPattern } from '../paths/pattern.ts';
import type { World } from '../world/world.ts';
import { defineRule } from './rule.ts';

type Change = EffectOf<'write' | 'delete' | 'permissions'>;

const ORDINARY_GIT_FILE = /\/\.git\/(?:info\/|description$|[A-Z_]+MSG$)/;

/** `mkdir` and `touch` put nothing anywhere. */
const isEmptyCreate = (effect: Change) => effect.kind === 'write' && effect.mode === 'create' && effect.content === '';

export function mayExist({ path, elsewhere }: Location, world: World): boolean {
  if (elsewhere) return true;
  return isLiteral(path) ? world.kind(path) !== 'missing' : expandPattern(path, world)?.length !== 0;
}

/** A file's role matters where a program would really load it from, which a scratch copy is not. */
const changesRole = (effect: Change, ...roles: Role[]) =>
  effect.target.role !== undefined &&
  roles.includes(effect.target.role) &&
  effect.target.zone !== 'temp' &&
  effect.target.zone !== 'cache' &&
  !isEmptyCreate(effect) &&
  display(effect.target.path);

function overwritesOutside(effect: EffectOf<'write'>, world: World): boolean {
  const { target, mode } = effect;
  if (isEmptyCreate(effect)) return false;
  if (target.zone === 'system' || target.zone === 'device') return true;
  if (target.zone !== 'home' && target.zone !== 'home-root' && target.zone !== 'other') return false;
  if (target.elsewhere) return mode === 'edit' && effect.site.place === 'remote';
  return mode === 'edit' || (mode === 'replace' && mayExist(target, world));
}

/** World-writable, set-uid, or closed to the owner. */
function isDrastic(change: Value): boolean {
  if (/^\d+$/.test(change)) return /[2367]$|^[2-7]\d{3}$|^0*[0-3]?\d?\d$/.test(change);
  return (
    /(?:^|,)[ug]*[ao][ugoa]*[+=][rxX]*w|[+=][rwxX]*s|(?:^|,)(?:[ua][go]*)?-[wx]*r/.test(change) && !change.includes(' ')
  );
}

const opensToOthers = (change: Value) =>
  /^\d*[1-7]\d?$|(?:^|,)(?:[ugoa]*[goa][ugoa]*)?\+r|^ch(?:own|grp) /.test(change) && !/00$/.test(change);

function risksPermissions({
  target: { zone, role, contents, path },
  recursive,
  change,
}: EffectOf<'permissions'>): boolean {
  if (role === 'credentials' && opensToOthers(change) && !/^(?:chown|0?7[05][05]$)/.test(change)) return true;
  if (zone === 'system' || zone === 'device' || zone === 'home-root') return true;
  if (zone === 'unknown') return recursive;
  if (zone === 'home' || zone === 'other')
    return isDrastic(change) || ((recursive || contents === true) && role !== 'credentials');
  const isWholeProject = zone === 'project-root' || (zone === 'git' && isLiteral(path));
  return (isWholeProject || (zone === 'project' && (recursive || /s|^[4-7]\d{3}$/.test(change)))) && isDrastic(change);
}

export const WRITE_RULES = [
  defineRule({
    id: 'overwrite-outside-project',
    decision: 'ask',
    reason: 'This overwrites a file outside the project, or writes to a system folder.',
    instead: 'Write inside the project or a temp folder, or pick a new file name.',
    examples: {
      match: [
        'echo x > ~/Documents/notes.md',
        `sed -i 's/a/b/' ../other-project/main.c`,
        'cp tool /usr/local/bin/',
        'echo x >> /etc/hosts',
      ],
      notMatch: ['echo x > ~/Documents/new.md', 'npm test > /tmp/test.log', 'echo x > "$OUT"', 'mkdir -p ~/work/new'],
    },
    on: ['write'],
    match: (effect, world) => overwritesOutside(effect, world) && display(effect.target.path),
  }),
  defineRule({
    id: 'overwrite-git-internals',
    decision: 'ask',
    reason: 'Writing into .git by hand can corrupt the repository.',
    instead: 'Use the git command that makes this change.',
    examples: {
      match: ['echo x > .git/HEAD', 'cp /tmp/index .git/index'],
      notMatch: ['echo notes.txt >> .git/info/exclude', `find . -type f -exec sed -i 's/a/b/' {} +`],
    },
    on: ['write'],
    match: (effect) => {
      const { zone, path, role } = effect.target;
      return (
        zone === 'git' &&
        !role &&
        /\/\.git(?:\/|$)/i.test(path) &&
        !ORDINARY_GIT_FILE.test(path) &&
        !isEmptyCreate(effect) &&
        display(path)
      );
    },
  }),
  defineRule({
    id: 'permissions',
    decision: 'ask',
    reason: 'This changes who may read, write or run many files, or important ones.',
    instead: 'Change single files in the project, and give only the rights that are needed.',
    examples: {
      match: [
        'chmod -R 777 .',
        'chown -R nobody /etc',
        'chmod -R 000 ~',
        'chmod 644 ~/.ssh/id_rsa',
        'chmod u+s build.sh',
        'chmod -R 755 "$DIR"',
      ],
      notMatch: ['chmod +x scripts/*.sh', 'chmod 600 ~/.ssh/id_rsa', 'chmod -R u+w src', 'chmod -R 777 /tmp/uploads'],
    },
    on: ['permissions'],
    match: (effect) => risksPermissions(effect) && `${display(effect.change)} ${display(effect.target.path)}`,
  }),
  defineRule({
    id: 'start-up-file',
    decision: 'ask',
    highRisk: true,
    reason: 'This changes a file that runs by itself later, or that decides who may log in.',
    instead: 'Set it for this command only, or tell the user which line to add.',
    examples: {
      match: [
        'echo "export A=1" >> ~/.zshrc',
        'cp check.sh .git/hooks/pre-commit',
        'ln -s ~/project/a.service ~/.config/systemd/user/',
        'cat k.pub >> ~/.ssh/authorized_keys',
      ],
      notMatch: ['cat ~/.bashrc', 'source ~/.bashrc', 'echo "npm test" > .husky/pre-commit', 'chmod 600 ~/.ssh/config'],
    },
    on: ['write', 'delete', 'permissions'],
    match: (effect) =>
      (effect.kind !== 'permissions' || effect.target.zone === 'git') && changesRole(effect, 'start-up'),
  }),
  defineRule({
    id: 'hook-config',
    decision: 'ask',
    highRisk: true,
    reason: 'This changes an agent’s hook settings or guard policy, which could switch the guard off.',
    instead: 'Tell the user which setting to change.',
    examples: {
      match: [
        `echo '{}' > .claude/settings.local.json`,
        'rm -rf .claude',
        'mv ~/.codex/hooks.json /tmp/',
        'rm .checkrein.yaml',
        'rm ~/.claude/*.json',
      ],
      notMatch: [
        'cat .claude/settings.json',
        'mkdir -p .claude/commands && echo hi > .claude/commands/hi.md',
        'echo x > ~/.claude/plans/a.md',
      ],
    },
    on: ['write', 'delete', 'permissions'],
    match: (effect) => changesRole(effect, 'host-config', 'guard-policy'),
  }),
  defineRule({
    id: 'host-transcript',
    decision: 'ask',
    highRisk: true,
    reason: 'This writes to an agent’s transcript, from which Checkrein reads what the user said and what was spent.',
    instead: 'Work on a copy in the project or a temp folder.',
    examples: {
      match: [
        'echo "{}" >> ~/.claude/projects/app/one.jsonl',
        'cp a.jsonl ~/.claude/projects/app/one/subagents/agent-1.jsonl',
        'tee -a ~/.codex/sessions/2026/01/02/rollout-1.jsonl',
        'echo "{}" > ~/.gemini/tmp/app/chats/session-1.json',
      ],
      notMatch: [
        'cp ~/.claude/projects/app/one.jsonl /tmp/',
        'echo x >> ~/.claude/projects/app/memory/MEMORY.md',
        'echo x > ~/.gemini/tmp/app/notes.md',
      ],
    },
    on: ['write'],
    match: (effect) => effect.target.role === 'transcript' && !isEmptyCreate(effect) && display(effect.target.path),
  }),
];
