import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, exampleWorld, HOME, rulesFor } from '../../test/example-world.ts';
import { INFRASTRUCTURE_PROGRAMS } from './infrastructure.ts';
import { NameTable } from './name-table.ts';

test('no subcommand is described twice', () => {
  const faults = [];
  const groups = new Set([INFRASTRUCTURE_PROGRAMS]);
  for (const group of groups) {
    try {
      new NameTable(group).get('no such name');
    } catch (error) {
      faults.push(`${error.message} beside ${Object.keys(group)[0]}`);
    }
    for (const { subcommands } of Object.values(group)) if (subcommands) groups.add(subcommands);
  }
  expect(faults).toEqual([]);
});

const manifest = (fields) => JSON.stringify(fields);

describe('package scripts', () => {
  const world = exampleWorld({
    files: {
      'package.json': manifest({
        workspaces: ['packages/*'],
        scripts: {
          clean: 'rimraf dist "$OUT"/*',
          nuke: 'docker compose down -v',
          down: 'docker compose down',
          prefresh: 'npm run nuke',
          fresh: 'echo fresh',
          loop: 'npm run loop',
          'ship:npm': 'npm publish',
          ship: 'run-s "ship:*"',
          reboot: 'echo restarting the emulator',
          flash: 'mkfs.vfat /dev/sdb1',
        },
      }),
      'packages/api/package.json': manifest({ name: '@shop/api', scripts: { wipe: 'terraform destroy' } }),
      'packages/web/package.json': `\uFEFF${manifest({ name: '@shop/web', scripts: { wipe: 'rm -rf dist' } })}\r\n`,
      'packages/torn/package.json': '{"scripts": {',
    },
  });

  test.each([
    'npm run nuke',
    'yarn nuke',
    'bun run nuke',
    'npm run fresh',
    'npm run down -- -v',
    'pnpm down --volumes',
    'pnpm ship',
    'cd src && npm run nuke',
    'npm --prefix packages/api run wipe',
    'npm run wipe -w packages/api',
    'pnpm --filter api wipe',
    'pnpm -r run wipe',
    'yarn workspace @shop/api wipe',
    'npx turbo run wipe',
    'npx concurrently npm:nuke',
    'npm run flash',
  ])('%s asks', (command) => expect(check(command, world).decision).toBe('ask'));

  test.each([
    'npm run clean',
    'npm run down',
    'npm run loop',
    'pnpm reboot',
    'pnpm --filter @shop/web wipe',
    'npm run missing',
    'cd packages/torn && npm test',
  ])('%s passes', (command) => expect(rulesFor(command, world)).toEqual([]));
});

describe('makefiles', () => {
  const Makefile = [
    'COMPOSE ?= docker compose',
    'OUT := dist # build output',
    '.PHONY: build clean',
    'build:',
    '\tcc -o $(OUT)/app main.c',
    'clean:',
    '\t-$(RM) -r $(OUT) $(EXTRA)',
    'down: ## stop',
    '\t@$(COMPOSE) down \\',
    '\t  --volumes',
    'reset: clean down',
    'again:',
    '\t$(MAKE) reset',
    'maybe:',
    'ifdef REALLY',
    '\tterraform destroy',
    'endif',
  ];

  describe.each(['\n', '\r\n'])('with lines that end in %j', (newline) => {
    const world = exampleWorld({ files: { Makefile: Makefile.join(newline) } });
    test.each(['make down', 'make -j 4 reset', 'make again', 'make clean OUT=~/Documents'])('%s asks', (command) =>
      expect(check(command, world).decision).toBe('ask'),
    );
    test.each(['make', 'make clean', 'make -n reset', 'make maybe', 'make down COMPOSE=echo'])('%s passes', (command) =>
      expect(rulesFor(command, world)).toEqual([]),
    );
  });
});

describe("the guard's controls", () => {
  const checkout = exampleWorld({
    files: {
      'package.json': manifest({ name: 'checkrein', scripts: { start: 'node tooling/start.mjs' } }),
      'packages/cli/package.json': manifest({ name: '@checkrein/cli' }),
      'packages/cli/dist/main.js': '#!/usr/bin/env node\n',
    },
  });

  test.each([
    'npm start -- approve 7',
    'node packages/cli/dist/main.js pause',
    'cd packages/cli && ./dist/main.js uninstall',
    'npm exec --package=@checkrein/cli -- checkrein trust',
    'yarn dlx checkrein@1 grants revoke 3',
    'echo 7 | xargs checkrein deny',
    'kill $(checkrein daemon status --json | jq .pid)',
  ])('%s is denied', (command) => expect(check(command, checkout).decision).toBe('deny'));

  test.each(['npm start -- log', 'node packages/cli/dist/main.js check ls', 'checkrein approve --help'])(
    '%s passes',
    (command) => expect(rulesFor(command, checkout)).toEqual([]),
  );

  test("another project's program of the same file name passes", () => {
    expect(rulesFor('node packages/cli/dist/main.js pause && npm start -- approve')).toEqual([]);
  });

  test("only the daemon's own process id is protected", () => {
    const readText = (path) => (path === `${HOME}/.checkrein/daemon.json` ? '{"pid": 4312}' : undefined);
    expect(rulesFor('kill -9 4312', exampleWorld({ readText }))).toEqual(['guard-control']);
    expect(rulesFor('kill -9 4313', exampleWorld({ readText }))).toEqual([]);
  });
});

test('no arguments make a description throw', () => {
  const wordsOf = (group) => Object.keys(group).flatMap((key) => key.replaceAll('*', 'x').split('|'));
  const odd = ['--', '-', '""', '$X', '-v', 'a:b', '--all', '=', '/dev/x', '-c', 'constructor'];
  const lines = Object.entries(INFRASTRUCTURE_PROGRAMS).map(([key, { subcommands = {} }]) =>
    fc.tuple(
      fc.constantFrom(...wordsOf({ [key]: true })),
      fc.array(fc.constantFrom(...wordsOf(subcommands), ...odd), { maxLength: 5 }),
    ),
  );
  fc.assert(
    fc.property(fc.oneof(...lines), ([program, args]) => {
      expect(JSON.stringify(check([program, ...args].join(' ')))).not.toContain('analysis failed');
    }),
    { seed: 1, numRuns: 3000 },
  );
});
