import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { check } from '../../test/example-world.ts';
import { cvssScore } from './cvss.ts';
import { findingOf, readLockfile, vulnerabilitiesOf } from './index.ts';

const json = (value) => JSON.stringify(value, null, 2);
const NPM = 'https://registry.npmjs.org/a/-/a.tgz';
const CORP = 'https://corp.example/a/-/a.tgz';

async function read(name, text, others = {}, variables = {}) {
  const files = { [name]: text, ...others };
  const found = await readLockfile(`/p/${name}`, { home: '/h', variables, read: (path) => files[path.slice(3)] });
  return found.map(({ name, version, origin, dev }) => [name, version, origin, dev && 'dev'].filter(Boolean).join(' '));
}

const SAMPLES = [
  [
    'package-lock.json',
    json({
      lockfileVersion: 3,
      packages: {
        '': { name: 'app', version: '1.0.0' },
        'libs/own': { version: '1.0.0' },
        'node_modules/own': { link: true, resolved: 'libs/own' },
        'node_modules/alias': { name: 'zorp', version: '1.0.0', resolved: NPM },
        'node_modules/a/node_modules/@s/b': { version: '2.0.0-rc.1', dev: true },
        'node_modules/inner': { version: '1.0.0', resolved: CORP },
        'node_modules/lodash': { version: '4.0.0', resolved: CORP },
        'node_modules/fork': { version: '1.0.0', resolved: 'git+ssh://git@h/f.git#1' },
      },
    }),
    'zorp 1.0.0 public,@s/b 2.0.0-rc.1 public dev,inner 1.0.0 private,lodash 4.0.0 public,fork 1.0.0 elsewhere',
  ],
  [
    'package-lock.json',
    json({
      lockfileVersion: 1,
      dependencies: {
        alias: { version: 'npm:@s/b@1.0.0', resolved: NPM, dependencies: { zorp: { version: '2.0.0', dev: true } } },
        own: { version: 'file:libs/own' },
        fork: { version: 'github:a/b#1' },
      },
    }),
    '@s/b 1.0.0 public,zorp 2.0.0 public dev,own local,fork elsewhere',
  ],
  [
    'pnpm-lock.yaml',
    `lockfileVersion: '9.0'\nimporters:\n  .:\n    dependencies: {}\npackages:\n\n  '@s/b@1.0.0':\n    resolution: {integrity: x}\n  fork@https://codeload.github.com/a/b/tar.gz/1:\n    resolution: {tarball: https://codeload.github.com/a/b/tar.gz/1}\n    version: 1.0.0\n  own@file:libs/own:\n    resolution: {directory: libs/own, type: directory}\n  inner@1.0.0:\n    resolution: {integrity: x, tarball: ${CORP}}\nsnapshots:\n  '@s/b@1.0.0(c@1.0.0)': {}\n`,
    '@s/b 1.0.0 public,fork 1.0.0 elsewhere,own local,inner 1.0.0 private',
  ],
  [
    'pnpm-lock.yaml',
    `lockfileVersion: '6.0'\npackages:\n  /@s/b@1.0.0(@s/c@2.0.0):\n    dev: true\n`,
    '@s/b 1.0.0 public dev',
  ],
  [
    'pnpm-lock.yaml',
    `lockfileVersion: 5.4\npackages:\n  /@s/b/1.0.0_c@2.0.0:\n    dev: false\n  github.com/a/b/1:\n    name: fork\n    version: 1.0.0\n`,
    '@s/b 1.0.0 public,fork 1.0.0 elsewhere',
  ],
  [
    'yarn.lock',
    `# yarn lockfile v1\n\n"@s/b@^1", "@s/b@^1.1":\n  version "1.2.0"\n  resolved "${NPM}#1"\n  dependencies:\n    version "^9"\n\n"alias@npm:zorp@1":\n  version "1.0.0"\n  resolved "${CORP}"\n\n"own@file:own":\n  version "1.0.0"\n`,
    '@s/b 1.2.0 public,zorp 1.0.0 private,own 1.0.0 local',
  ],
  [
    'yarn.lock',
    `__metadata:\n  version: 8\n\n"alias@npm:@s/b@^1, @s/b@npm:1":\n  version: 1.2.0\n  resolution: "@s/b@npm:1.2.0"\n\n"@s/b@patch:@s/b@npm%3A1#x":\n  version: 1.2.0\n  resolution: "@s/b@patch:@s/b@npm%3A1.2.0#x"\n\n"app@workspace:.":\n  version: 0.0.0-use.local\n  resolution: "app@workspace:."\n`,
    '@s/b 1.2.0 public,app 0.0.0-use.local local',
  ],
  [
    'bun.lock',
    `{\n  "lockfileVersion": 1,\n  "packages": {\n    "a/@s/b": ["@s/b@1.0.0", "", { "os": "x" }, "sha"],\n    "inner": ["inner@1.0.0", "${CORP}", {}, "sha"],\n    "own": ["own@workspace:libs/own"],\n    "fork": ["fork@github:a/b#1", {}, "x"],\n  }\n}\n`,
    '@s/b 1.0.0 public,inner 1.0.0 private,own local,fork elsewhere',
  ],
  [
    'requirements-dev.txt',
    `# pins\nZorp_Py[a] == 1.0 ; os_name=="nt" \\\n  --hash=sha256:1\nloose>=2\nwild==1.*\n-e .\n`,
    'zorp-py 1.0 public,loose public,wild public',
  ],
  [
    'poetry.lock',
    `[[package]]\nname = "Zorp"\nversion = "1.0"\n[[package]]\nname = "inner"\nversion = "2"\n[package.source]\ntype = "legacy"\nurl = "${CORP}"\n`,
    'zorp 1.0 public,inner 2 private',
  ],
  [
    'uv.lock',
    `version = 1\n[[package]]\nname = "app"\nsource = { editable = "." }\n[[package]]\nname = "zorp"\nversion = "1.0"\nsource = { registry = "https://pypi.org/simple" }\n`,
    'app local,zorp 1.0 public',
  ],
  [
    'Pipfile.lock',
    json({
      _meta: {
        sources: [
          { name: 'pypi', url: 'https://pypi.org/simple' },
          { name: 'corp', url: CORP },
        ],
      },
      default: { zorp: { version: '==1.0', index: 'pypi' }, unsure: { version: '==1' } },
      develop: { fork: { git: 'x' } },
    }),
    'zorp 1.0 public,unsure 1 private,fork elsewhere dev',
  ],
  [
    'Cargo.lock',
    `[[package]]\nname = "app"\nversion = "0.1.0"\n[[package]]\nname = "time"\nversion = "0.1.0"\nsource = "registry+https://github.com/rust-lang/crates.io-index"\n[[package]]\nname = "inner"\nversion = "1.0.0"\nsource = "sparse+https://corp.example/"\n`,
    'app 0.1.0 local,time 0.1.0 public,inner 1.0.0 private',
  ],
  [
    'go.mod',
    `module m\nrequire a.io/a v1.0.0\nrequire (\n\t"a.io/b" v1.1.0 // indirect\n\ta.io/c v1.0.0\n)\nexclude (\n\ta.io/d v1.0.0\n)\nreplace a.io/a => ../a\nreplace (\n\ta.io/c v1.0.0 => b.io/c v2.0.0\n)\n`,
    'a.io/a v1.0.0 local,a.io/b v1.1.0 public,b.io/c v2.0.0 public',
  ],
];

describe.each(SAMPLES)('%s', (name, text, wanted) => {
  test('is read, with a BOM and CRLF too', async () => {
    expect(await read(name, text)).toEqual(wanted.split(','));
    expect(await read(name, `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(wanted.split(','));
  });

  test('cut off anywhere, gives packages or an error of its own', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(text.length), async (end) => {
        expect(await read(name, text.slice(0, end)).catch((error) => error)).not.toBeInstanceOf(TypeError);
      }),
      { seed: 9, numRuns: 30 },
    ));
});

test("this repository's lockfile reads as it does with a YAML parser", async () => {
  const text = readFileSync(new URL('../../../../pnpm-lock.yaml', import.meta.url), 'utf8');
  const found = await readLockfile('/pnpm-lock.yaml', {
    home: '/h',
    variables: {},
    read: (path) => (path === '/pnpm-lock.yaml' ? text : undefined),
  });
  expect(found.map(({ name, version }) => `${name}@${version}`)).toEqual(Object.keys(parse(text).packages));
  const lines = text.split('\n');
  expect(found.filter(({ name, line }) => !lines[line - 1].includes(name))).toEqual([]);
});

test('settings decide what is private where the lockfile does not say', async () => {
  const pnpm = `lockfileVersion: '9.0'\npackages:\n  '@acme/a@1.0.0': {}\n  zorp@1.0.0: {}\n`;
  expect(await read('pnpm-lock.yaml', pnpm, { '.npmrc': `@acme:registry=${CORP}` })).toEqual([
    '@acme/a 1.0.0 private',
    'zorp 1.0.0 public',
  ]);
  expect(await read('requirements.txt', '-r base.txt\nzorp==1', { 'base.txt': `-i ${CORP}\nflask==1` })).toEqual([
    'zorp 1 private',
    'flask 1 public',
  ]);
  const mod = 'require git.corp.io/a/b v1.0.0\nrequire a.io/acme2 v1.0.0';
  expect(await read('go.mod', mod, {}, { GOPRIVATE: '*.corp.io,a.io/acme' })).toEqual([
    'git.corp.io/a/b v1.0.0 private',
    'a.io/acme2 v1.0.0 public',
  ]);
});

test.each([
  ['yarn.lock', '<<<<<<< HEAD\na@1:\n  version "1.0.0"', 'merge conflict'],
  ['package-lock.json', '[]', 'no packages'],
  ['requirements.txt', '-r gone.txt', 'gone.txt, which does not exist'],
])('a broken %s says why', (name, text, why) => expect(read(name, text)).rejects.toThrow(why));

test.each([
  ['AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H', 9.8],
  ['AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N', 6.1],
  ['AV:N/AC:L/PR:L/UI:N/S:C/C:H/I:H/A:H', 9.9],
  ['AV:L/AC:L/PR:L/UI:N/S:U/C:N/I:N/A:H', 5.5],
  ['AV:N', undefined],
])('CVSS %s scores %s', (vector, score) => expect(cvssScore(`CVSS:3.1/${vector}`)).toBe(score));

test.each([
  ['CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N', 9.3],
  ['CVSS:4.0/AV:L/AC:L/AT:P/PR:L/UI:N/VC:L/VI:N/VA:N/SC:N/SI:N/SA:N/E:U', 2],
  ['AV:N/AC:L/Au:N/C:P/I:P/A:P', 7.5],
  ['CVSS:4.0/AV:N', undefined],
  ['medium', undefined],
])('%s scores %s', (vector, score) => expect(cvssScore(vector)).toBe(score));

test('aliases are one finding, with the nearest fix for this package', () => {
  const dependency = {
    ecosystem: 'PyPI',
    name: 'zorp-py',
    version: '1.9',
    source: 'uv.lock',
    line: 4,
    origin: 'public',
  };
  const fixes = (name, ...versions) => ({
    package: { ecosystem: 'PyPI', name },
    ranges: [{ type: 'ECOSYSTEM', events: versions.map((fixed) => ({ fixed })) }],
  });
  const advisories = [
    {
      id: 'PYSEC-1',
      aliases: ['CVE-1'],
      affected: [fixes('Zorp_Py', '1.9rc1', '2.0', '1.10'), fixes('other', '1.9.1')],
    },
    { id: 'GHSA-1', aliases: ['CVE-1'], summary: 'Leaks', database_specific: { severity: 'MODERATE' } },
    { id: 'GHSA-2', withdrawn: '2026-01-01T00:00:00Z' },
    { id: 'PYSEC-2' },
    { id: 'MAL-1' },
  ];
  expect(
    vulnerabilitiesOf(dependency, advisories)
      .map(findingOf)
      .map(({ id, severity, message }) => [id, severity, message]),
  ).toEqual([
    ['GHSA-1', 'medium', 'Leaks. Fixed in 1.10.'],
    ['PYSEC-2', 'high', 'No fix is known. It has no rating, so it counts as high.'],
    ['MAL-1', 'critical', 'Remove it.'],
  ]);
});

test.each([
  ['checkrein scan deps --sarif', 'allow'],
  ['checkrein scan deps --sbom ~/.bashrc', 'ask'],
  ['checkrein scan deps --include-private', 'ask'],
])('an agent that runs %s gets %s', (command, decision) => expect(check(command).decision).toBe(decision));
