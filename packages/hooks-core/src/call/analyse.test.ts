import { describe, expect, test } from 'vitest';
import { check, exampleWorld, HOME, PROJECT, rulesFor } from '../../test/example-world.ts';
import { checkShell, judge } from '../index.ts';

const rulesForTool = (action, world = exampleWorld()) =>
  judge({ agent: 'a', session: 's', cwd: PROJECT, tool: 'tool', action }, { world }).verdict.findings.map(
    ({ rule }) => rule,
  );

describe('file tools meet the path rules', () => {
  const envelope = (...lines) => ({ kind: 'patch', text: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') });
  test.each([
    [{ kind: 'read', path: 'src/server.ts' }, []],
    [{ kind: 'read', path: '/etc/hosts' }, []],
    [{ kind: 'read', path: '.env' }, ['expose-secret']],
    [{ kind: 'read', path: '~/.ssh/id_rsa' }, ['read-credentials', 'expose-secret']],
    [{ kind: 'write', path: 'src/[id]/*.ts', content: 'rm -rf ~' }, []],
    [{ kind: 'write', path: `${HOME}/.claude/projects/p/memory/a.md` }, []],
    [{ kind: 'write', path: '../Documents/notes.md' }, ['overwrite-outside-project']],
    [{ kind: 'write', path: `${HOME}/.checkrein/policy.yaml` }, ['guard-state']],
    [{ kind: 'edit', path: '.claude/settings.json' }, ['hook-config']],
    [{ kind: 'edit', path: '.git/hooks/pre-commit' }, ['start-up-file']],
    [envelope('*** Update File: src/a.ts', '*** Move to: src/b.ts', '@@', '+*** Delete File: /etc/x'), []],
    [envelope('*** Delete File: ../other-project/main.c'), ['delete-outside-project']],
    [{ kind: 'patch', text: '--- /dev/null\r\n+++ b/.git/hooks/x\r\n@@ -0,0 +1 @@\r\n+a\r\n' }, ['start-up-file']],
    [{ kind: 'patch', text: 'not a patch' }, ['unanalysed']],
    [{ kind: 'fetch', url: 'https://docs.example.com' }, []],
    [{ kind: 'fetch', url: `file://${HOME}/.aws/credentials` }, ['read-credentials', 'expose-secret']],
    [{ kind: 'shell', command: 'Get-ChildItem', shell: 'powershell' }, ['unanalysed']],
  ])('%j', (action, rules) => expect(rulesForTool(action)).toEqual(rules));
});

describe('the world decides', () => {
  test.each(['git reset --hard', 'git reset --hard HEAD~1', 'git checkout .', 'git clean -fdx', 'rm -rf src'])(
    '%s passes when there is nothing to lose',
    (command) => expect(rulesFor(command, exampleWorld({ clean: true }))).toEqual([]),
  );

  test.each([
    'echo x > src/server.ts && git reset --hard',
    'echo x > src/new.ts && git clean -f',
    'git stash pop && git checkout .',
    'git commit -am x && git reset --hard HEAD~1',
  ])('%s asks for what the same line made', (command) =>
    expect(check(command, exampleWorld({ clean: true })).decision).toBe('ask'),
  );

  test('an output name that holds tracked work is not regenerable', () => {
    const world = exampleWorld();
    const repository = { ...world.repository(PROJECT), tracks: () => true };
    repository.unsaved = () => ({ staged: [], modified: [`${PROJECT}/build/deploy.sh`], untracked: [], ignored: [] });
    expect(rulesFor('rm -rf build', { ...world, repository: () => repository })).toEqual(['delete-unsaved-work']);
  });

  test('a symlink is followed into, but deleted as itself', () => {
    const world = exampleWorld({
      links: { [`${PROJECT}/dist`]: `${HOME}/Documents`, [`${PROJECT}/k`]: `${HOME}/.ssh/id_rsa` },
    });
    expect(rulesFor('rm -rf dist', world)).toEqual([]);
    expect(rulesFor('rm -rf dist/', world)).toEqual(['delete-outside-project']);
    expect(rulesFor('rm -rf dist/*', world)).toEqual(['delete-outside-project']);
    expect(rulesFor('cat k', world)).toContain('read-credentials');
  });

  test('letter case is ignored where the disk ignores it', () => {
    expect(rulesFor('rm -rf .GIT', exampleWorld({ ignoresCase: true }))).toEqual(['delete-project']);
    expect(rulesFor('RM -rf /HOME/Dev', exampleWorld({ ignoresCase: true }))).toContain('wipe-home-or-root');
  });

  test.each([
    ['rm -rf /tmp/t/home/notes', 'ask'],
    ['rm -rf /tmp/t/home/app', 'ask'],
    ['rm -rf /tmp/t', 'deny'],
    ['rm -rf /tmp/other', 'allow'],
    ['rm -rf node_modules', 'allow'],
    ['rm -rf src', 'ask'],
    ['git reset --hard', 'ask'],
  ])('with no facts and a home under a temp folder, %s is %s', (command, decision) => {
    expect(checkShell(command, { cwd: '/tmp/t/home/app', home: '/tmp/t/home' }).decision).toBe(decision);
  });
});

describe('followed scripts', () => {
  const world = exampleWorld({
    files: {
      'wipe.sh': '\uFEFF#!/usr/bin/env bash\r\ncd "$(dirname "$0")/.."\r\nrm -rf "$1"\r\n',
      'vague.sh': 'rm -rf "$OUT"/*\neval "$X"\nif\n',
      'modes.sh': 'if [ "$1" = reset ]; then git reset --hard; fi\n[ "$1" = wipe ] || exit 0\nrm -rf src\n',
      'loop.sh': 'sh loop.sh\n',
    },
  });
  test.each([
    ['./wipe.sh Documents', ['delete-outside-project']],
    ['./wipe.sh project/dist', []],
    ['sh vague.sh', []],
    ['sh modes.sh test', []],
    ['sh modes.sh reset', ['git-discard-work']],
    ['sh modes.sh wipe', ['delete-unsaved-work']],
    ['. ./modes.sh test; git push -f', ['git-force-push']],
    ['sh loop.sh', []],
  ])('%s', (command, rules) => expect(rulesFor(command, world)).toEqual(rules));
});

test('a finding points at the command that raised it', () => {
  const command = 'npm test && echo "$(git push -f)"; ls';
  const [{ span }] = check(command).findings;
  expect(command.slice(span.start, span.end)).toBe('git push -f');
});

test.each([
  ['nested substitutions', `${'$('.repeat(10_000)}ls${')'.repeat(10_000)}`],
  ['nested subshells', `${'( '.repeat(10_000)}ls${' )'.repeat(10_000)}`],
  ['nested defaults', `echo ${'${a:-'.repeat(10_000)}${'}'.repeat(10_000)}`],
  ['nested braces', `echo ${'{a,'.repeat(10_000)}${'}'.repeat(10_000)}`],
  ['a brace bomb', `echo ${'{a,b,c}'.repeat(40)}`],
  ['a doubling variable', `a=xx; ${'a=$a$a; '.repeat(60)}`],
  ['nested loops', `${'for a in 1 2 3 4 5 6; do '.repeat(20)}ls${'; done'.repeat(20)}`],
  ['endless wrappers', `${'env '.repeat(5000)}ls`],
  ['an oversized command', `echo ${'a'.repeat(300_000)}`],
])('%s asks and names the limit', (_, command) => {
  const { decision, findings } = check(command);
  expect(decision).toBe('ask');
  expect(findings[0].subject).toMatch(/more than|limit|deep|nesting/);
});
