import { expect, test } from 'vitest';
import { exampleWorld, rulesFor } from '../../test/example-world.ts';

const world = exampleWorld({
  files: {
    'tools/hello.py': 'print("hello")\n',
    'tools/hello.js': 'console.log(1)\n',
    'tools/push.py': 'import os\nos.system("git push -f")\n',
    'tools/push.sh': 'git push -f\n',
  },
});

test.each([
  'cat tools/hello.py | python3',
  'cd tools && cat hello.py | (cd .. && python3 - --verbose)',
  'python3 < tools/hello.py',
  'cat tools/hello.js | node',
  'cat scripts/dev.sh | env CI=1 bash -s',
  'sh < scripts/dev.sh',
])('follows the stored script in %s', (command) => expect(rulesFor(command, world)).toEqual([]));

test.each(['cat tools/push.py | python3', 'bash < tools/push.sh', 'cat scripts/dev.sh | sh < tools/push.sh'])(
  'finds what the script does in %s',
  (command) => expect(rulesFor(command, world)).toEqual(['git-force-push']),
);

test.each([
  'cat missing.py | python3',
  'cat tools/*.py | python3',
  'cat scripts/dev.sh | rev | sh',
  'cat scripts/dev.sh | grep run | sh',
  '{ cat scripts/dev.sh; ./generate; } | sh',
  './generate > scripts/dev.sh; cat scripts/dev.sh | sh',
  'sed -i s/a/b/ scripts/dev.sh; sh < scripts/dev.sh',
  'cat scripts/dev.sh | (./generate | sh)',
  './generate | sh 3< scripts/dev.sh',
  'ssh box.example.com cat scripts/dev.sh | sh',
])('still asks about %s', (command) => expect(rulesFor(command, world)).toEqual(['run-unknown-code']));
