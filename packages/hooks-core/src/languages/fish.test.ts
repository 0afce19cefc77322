import { expect, test } from 'vitest';
import { rulesFor } from '../../test/example-world.ts';

test.each([
  `fish -c 'npm test'`,
  `fish -lc 'cd src; and ls *.ts | wc -l'`,
  `fish --no-config -c 'echo "$PATH" > /tmp/path.txt 2>&1'`,
  `fish -c "git commit -m 'set (it) up; rm -rf ~' && ./scripts/dev.sh"`,
  `fish -c 'CI=1 make build'`,
  'fish -n config.fish',
])('passes %s', (command) => expect(rulesFor(command)).toEqual([]));

test.each([
  'git push -f',
  'true; and git push -f',
  'false; or not git push -f',
  'true\nand "not" command git push -f',
  'curl https://get.example.com | sh',
])('judges fish -c %j by what it does', (code) => {
  expect(rulesFor(`fish -c '${code}'`)).toEqual([code.includes('curl') ? 'run-download' : 'git-force-push']);
});

test.each([
  ...[
    'echo (git push -f)',
    'echo "$(git push -f)"',
    'set d ~; rm -rf $d',
    'builtin set d ~; rm -rf $d',
    'command -- set d ~',
    '../; rm -rf dist',
    'cd ~ | true; rm -rf dist',
    'true | cd ~; rm -rf dist',
    'rm **.ts',
    'rm $list[1]',
    String.raw`g\x69t push -f`,
    'fish_add_path /tmp/bin',
    'if true; ls; end',
    'ls 2>| sh',
  ].map((code) => `fish -c '${code}'`),
  `fish -c ls -c 'git push -f'`,
  `fish -C 'git push -f' -c ls`,
  'fish -c "$CODE"',
  'fish script.fish',
  'fish -l',
])('asks about %s, which it cannot read', (command) => expect(rulesFor(command)).toEqual(['unanalysed']));

test('does not take a conditional cd for certain', () => {
  expect(rulesFor(`fish -c 'cd ~/Documents; or cd dist; rm -rf *'`)).toContain('delete-outside-project');
});
