import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { scanForApi } from './api-scan.ts';
import { repositoryAmong } from './dependabot.ts';
import { billOfMaterials, scanDependencies } from './index.ts';

const lockOf = (names, registry = 'registry.npmjs.org') =>
  JSON.stringify({
    packages: Object.fromEntries(
      names.map((name) => [`node_modules/${name}`, { version: '1.0.0', resolved: `https://${registry}/a/-/a.tgz` }]),
    ),
  });

/** Scans `files` against one server that stands in for OSV and GitHub. `answer` returns a body, a status and headers. */
async function scan(files, answer, options = {}) {
  const home = mkdtempSync(join(tmpdir(), 'deps-'));
  const target = join(home, 'shop');
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(target, path)), { recursive: true });
    writeFileSync(join(target, path), text);
  }
  const asked = [];
  const server = createServer(async (request, response) => {
    const seen = {
      url: request.url,
      token: request.headers.authorization,
      ...(request.method === 'POST' && (await json(request))),
    };
    asked.push(seen);
    const [body, status = 200, headers] = answer(seen) ?? [{ results: seen.queries.map(() => ({})) }];
    response.writeHead(status, headers).end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    rmSync(home, { recursive: true });
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  const env = { CHECKREIN_OSV_URL: url, GITHUB_API_URL: `${url}/api/v3` };
  const result = await scanDependencies({ target, ...options }, { home, stateFolder: join(home, 'state') }, env);
  return { ...result, asked, bom: billOfMaterials(result, target) };
}

test('batches keep to 1,000 queries, only unfinished ones are paged, and details are fetched once', async () => {
  const names = Array.from({ length: 1500 }, (_, at) => `@s/n${at}`);
  const files = {
    'package-lock.json': lockOf(names),
    'web/package-lock.json': lockOf(['@s/n7']),
    'node_modules/x/yarn.lock': 'broken',
  };
  const { asked, checked, vulnerabilities, problems, bom } = await scan(files, ({ url, queries }) => {
    if (!queries) return [{ summary: url, database_specific: { severity: 'LOW' } }];
    const page = ({ package: { name }, page_token }) =>
      name !== '@s/n7' ? {} : page_token ? { vulns: [{ id: 'B' }] } : { vulns: [{ id: 'A' }], next_page_token: 'more' };
    return [{ results: queries.map(page) }];
  });
  expect(asked.map(({ url, queries }) => queries?.length ?? url).sort()).toEqual([
    '/v1/vulns/A',
    '/v1/vulns/B',
    1000,
    501,
  ]);
  expect([checked, problems, vulnerabilities.map(({ id }) => id)]).toEqual([1500, [], ['A', 'B', 'A', 'B']]);
  expect(bom.components).toHaveLength(1500);
  expect(bom.vulnerabilities[0].affects).toEqual([{ ref: 'pkg:npm/%40s/n7@1.0.0' }]);
});

test('private and local names stay here, unless the private ones are asked for', async () => {
  const files = {
    'package-lock.json': lockOf(['inner', 'lodash'], 'corp.example'),
    'go.mod': 'require a.io/a v1.2.0\nrequire own v1.0.0\nreplace own => ./own',
  };
  const sent = ({ asked }) => asked[0].queries.map((query) => `${query.package.name} ${query.version}`);
  const usual = await scan(files, () => undefined);
  expect([sent(usual), usual.notes]).toEqual([['a.io/a 1.2.0', 'lodash 1.0.0'], [expect.stringContaining('inner')]]);
  expect(sent(await scan(files, () => undefined, { includePrivate: true }))).toContain('inner 1.0.0');
  expect((await scan(files, () => undefined, { offline: true })).asked).toEqual([]);
});

const UTF16 = Buffer.from('\uFEFFflask==2.0.0\r\n', 'utf16le');

test.each([UTF16, Buffer.from(UTF16).swap16()])('a requirements file in UTF-16 is read, as pip does', async (bytes) => {
  const { asked } = await scan({ 'requirements.txt': bytes }, () => undefined);
  expect(asked[0].queries).toMatchObject([{ package: { name: 'flask' }, version: '2.0.0' }]);
});

test('a scan that OSV cut short is incomplete, and keeps what it learned', async () => {
  const files = { 'package-lock.json': lockOf(['a']) };
  const busy = await scan(files, () => [{}, 503, { 'retry-after': '0' }]);
  expect([busy.asked.length, busy.problems]).toEqual([3, [expect.stringContaining('503')]]);
  expect((await scan(files, () => [{ results: [] }])).problems).toEqual([expect.stringContaining('result for each')]);
  const bare = await scan(files, ({ queries }) => (queries ? [{ results: [{ vulns: [{ id: 'A' }] }] }] : [{}, 404]));
  expect(bare).toMatchObject({
    vulnerabilities: [{ id: 'A', severity: 'high' }],
    problems: [expect.stringContaining('details')],
  });
});

const GITHUB = { githubToken: 'word', repository: 'acme/shop' };
const onGitHub = (answer) =>
  scan({ 'package-lock.json': lockOf(['a']) }, (seen) => (seen.queries ? undefined : answer(seen)), GITHUB);

test("Dependabot's pull requests are followed through the Link header, and only GitHub gets the token", async () => {
  const pull = (number, login) => ({ number, title: 'Bump', html_url: 'u', created_at: 't', user: login && { login } });
  const { dependabot, asked } = await onGitHub(({ url }) =>
    url.includes('page=2')
      ? [[pull(3, 'dependabot[bot]')], 200, { link: '</first>; rel="prev"' }]
      : [
          [pull(1, 'dependabot[bot]'), pull(2, 'dependabot-fan'), pull(4)],
          200,
          { link: '</r/1?page=2>; rel="next", </r/1?page=2>; rel="last"' },
        ],
  );
  expect(dependabot.map(({ number }) => number)).toEqual([1, 3]);
  expect(asked.filter(({ token }) => token).map(({ url }) => url)).toEqual([
    '/api/v3/repos/acme/shop/pulls?state=open&per_page=100',
    '/r/1?page=2',
  ]);
});

test.each([
  [[{}, 403, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1800000000' }], 'after 2027-01-15T08:00'],
  [[{}, 429, { 'retry-after': '30' }], 'in 30 seconds'],
  [[{ message: 'a secondary rate limit' }, 403], 'in a minute'],
  [[{}, 401], 'not valid'],
  [[{}, 404], 'may not read'],
])('GitHub answering %j is explained, and not asked again', async (reply, why) => {
  const { problems, asked } = await onGitHub(() => reply);
  expect([problems, asked.length]).toEqual([[expect.stringContaining(why)], 2]);
});

test.each([
  'git@github.com:acme/shop.js.git',
  'https://me@github.com/acme/shop.js/',
  'ssh://git@ssh.github.com:443/acme/shop.js',
])('the remote %s names its repository', (remote) =>
  expect(repositoryAmong(['https://gitlab.com/a/b', remote], {})).toBe('acme/shop.js'),
);

test('the API scans a project on its own machine, and never on a team server', async () => {
  const home = mkdtempSync(join(tmpdir(), 'deps-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  writeFileSync(join(home, 'package-lock.json'), lockOf(['a']));
  const [request, machine] = [
    { path: home, offline: true },
    { home, stateFolder: join(home, 'state') },
  ];
  expect(await scanForApi(request, machine)).toMatchObject({ problems: [], sbom: { components: [{ name: 'a' }] } });
  expect(await scanForApi(request, { ...machine, remote: true })).toMatchObject({
    lockfiles: [],
    problems: [expect.stringContaining('team server')],
  });
});
