import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assumedWorld } from '../../world/assumed-world.ts';
import { commandPattern } from './command-pattern.ts';
import { anyCaseGlob, escapeGlob, glob } from './glob.ts';
import { pathPattern } from './path-pattern.ts';
import { sqlPattern } from './sql-pattern.ts';
import { urlPattern } from './url-pattern.ts';

describe('glob', () => {
  it('agrees with a regular expression', () => {
    const from = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });
    fc.assert(
      fc.property(from('a', 'b', '*', '?', '[ab]'), from('a', 'b', 'c'), (pattern, text) => {
        const expression = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
        expect(anyCaseGlob(pattern)(text)).toBe(expression.test(text));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('takes any text as a pattern, and matches escaped text', () => {
    const unit = fc.constantFrom(...'[]!^-\\*?az😀é\n');
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        anyCaseGlob(text);
        expect(glob(escapeGlob(text), { ignoreCase: false })(text)).toBe(true);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('does not backtrack', () => expect(anyCaseGlob(`${'*a'.repeat(50)}*b`)('a'.repeat(1_000_000))).toBe(false));
});

it.each([
  ['git push --force*', 'git push --force', true],
  ['git push --force*', 'GIT Push --force-with-lease origin', true],
  ['git push --force*', 'git -C api -c a=b push --force', true],
  ['git push --force*', 'git push origin main --force', true],
  ['git push --force*', 'git push -uf origin main', true],
  ['git push -f*', 'git push origin --force', true],
  ['git push origin main', 'git -C api push origin main', true],
  ['rm -rf ~/data*', 'rm --recursive --force a b /h/data', true],
  ['acme delete *', 'acme --profile prod delete a', true],
  ['acme delete *', 'acme list --filter delete a', false],
  ['git push --force*', 'git push origin main', false],
  ['git push --force*', 'git worktree remove push --force', false],
  ['git push --force*', 'echo git push --force', false],
  ['git push*', 'git --no-pager log --grep push', false],
  ['git push', 'git -C api push', true],
  ['git push', 'git push origin', false],
  ['git push', 'git push --dry-run', false],
  ['git push origin main', 'git push -u origin main', true],
  ['terraform', 'terraform apply', true],
  ['terraform', 'terraform-docs .', false],
  ['npm publish *', 'npm publish', true],
  ['rm -rf /*', 'rm -f -r /srv', true],
  ['rm -rf /*', 'rm -fr -- /srv', true],
  ['rm -rf /*', 'rm -rf dist /srv', true],
  ['rm -rf /*', 'rm -r /srv', false],
  ['rm -rf /*', 'rm -rf dist', false],
  ['kubectl delete *', 'kubectl --context prod delete pod a', true],
  ['./deploy.sh  "prod"', 'deploy.sh prod', true],
  ['terraform*destroy*', 'terraform -chdir=infra destroy', true],
  ['*--no-verify*', 'git commit --no-verify', true],
])('command pattern %j on %j is %s', (pattern, line, expected) => {
  const [program, ...args] = line.split(' ');
  expect(commandPattern(pattern)({ kind: 'run', program, args, site: { place: 'local' } }, '/h')).toBe(expected);
});

it.each([
  ['DROP TABLE*', '-- tidy\ndrop/**/\n table "users";', true],
  ['DROP TABLE users', '/*!50000 DROP TABLE `users` */', true],
  ['DROP TABLE*', "select 'drop table x'", false],
])('SQL pattern %j on %j is %s', (pattern, sql, expected) => expect(sqlPattern(pattern)(sql)).toBe(expected));

it.each([
  ['*.corp.test', 'https://ann:pw@API.corp.test:8443/x', true],
  ['*.corp.test', 'https://other.test/a.corp.test', false],
  ['corp.test/admin*', 'corp.test/admin/users?a=1', true],
  ['http://*', 'https://corp.test/', false],
  ['http://*', 'http://corp.test/a', true],
])('URL pattern %j on %j is %s', (pattern, url, expected) => expect(urlPattern(pattern)(url)).toBe(expected));

describe('path patterns', () => {
  const world = assumedWorld({ cwd: '/h/p', home: '/h' });

  it.each([
    ['~/scratch', '/h/scratch/a/b', true],
    ['~/scratch/**', '/h/scratch', true],
    ['~/scratch', '/h/scratchpad', false],
    ['~/scratch', '/h', false],
    ['~/scratch', '/h/*', false],
    ['*.pem', '/h/p/a/.b.pem', true],
    ['*.pem', '/h/b.pem', false],
    ['**/*.pem', '/h/b.pem', true],
    ['./data', '/h/p/a/data', false],
    ['../sibling/out', '/h/sibling/out/a', true],
  ])('%j covers %j: %s', (pattern, path, expected) => expect(pathPattern(pattern).covers(path, world)).toBe(expected));

  it.each([
    ['db/migrations', '/h/p/db', true],
    ['db/migrations', '/h/p/db/*', true],
    ['db/migrations', '/h/p/db/*.log', false],
    ['*.pem', '/h/p/dist', false],
  ])('%j is touched by a recursive delete of %j: %s', (pattern, path, expected) =>
    expect(pathPattern(pattern).touches(path, world, true)).toBe(expected),
  );

  it('follows links and the letter case of the disk', () => {
    const mac = { ...world, ignoresCase: true, realPath: (path: string) => path.replace(/^\/tmp/, '/private/tmp') };
    expect(pathPattern('/tmp/Keep/*.db').covers('/private/tmp/keep/A.DB', mac)).toBe(true);
  });
});
