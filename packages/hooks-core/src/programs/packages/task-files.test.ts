import { expect, test } from 'vitest';
import { exampleWorld, rulesFor } from '../../../test/example-world.ts';

const world = exampleWorld({
  files: {
    justfile: `port := "3000"

build:
    rm -rf dist {{out}}/*

[group('db')]
wipe env='dev':
    @docker compose down \\
      -v

fresh: build wipe

note:
    #!/usr/bin/env python3
    reboot = 1
`.replaceAll('\n', '\r\n'),
    'Taskfile.yml': `\uFEFFversion: '3'
tasks:
  build: rm -rf dist
  db:wipe:
    desc: dropdb shop
    cmds:
    - echo {{.NAME}}
    # The data goes too.
    - |
      docker compose down -v
  fresh:
    deps: [build, db:wipe]
  again:
    cmds:
      - task: fresh
`,
    'composer.json': JSON.stringify({
      scripts: { wipe: 'docker compose down -v', fresh: ['@php -v', '@wipe'], loop: '@loop' },
    }),
    'deno.jsonc': `// Tasks\n${JSON.stringify({
      tasks: { wipe: 'docker compose down -v', fresh: { command: 'deno test', dependencies: ['wipe'] }, ok: 'ls' },
    })}`,
  },
});

test.each([
  'just wipe',
  'cd src && just port=1 fresh',
  'task db:wipe',
  'task again',
  'composer fresh',
  'composer run-script wipe',
  'deno task wipe',
  'deno task fresh',
])('%s is followed into its task file', (command) => {
  expect(rulesFor(command, world)).toEqual(['container-volume-delete']);
});

test.each(['just', 'just note', 'just -n wipe', 'task build', 'task --list', 'composer loop', 'deno task ok'])(
  '%s passes',
  (command) => expect(rulesFor(command, world)).toEqual([]),
);
