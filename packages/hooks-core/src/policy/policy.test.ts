import { describe, expect, it } from 'vitest';
import { exampleWorld, HOME, PROJECT } from '../../test/example-world.ts';
import { checkShell } from '../decision/judge.ts';
import { SEATBELT_RULES } from '../rules/seatbelt.ts';
import { compileLayer } from './compile-layer.ts';
import { parsePolicy } from './file/parse-policy.ts';
import { narrowestOverride } from './narrowest-override.ts';

const world = exampleWorld();

function under(yaml: string) {
  const { document, problems } = parsePolicy(yaml, { home: HOME, cwd: PROJECT });
  expect(problems).toBeUndefined();
  const policy = [compileLayer(document, { name: 'user', trusted: true })];
  return (command: string) => checkShell(command, { home: HOME, cwd: PROJECT, world, policy });
}

it.each([
  [`env A=1 /usr/bin/git  'push' "--force"`, 'deny'],
  [`bash -c 'cd api && git -C . push -f'`, 'deny'],
  ['flag=--force; echo "$(timeout 5 git push $flag)"', 'deny'],
  [`psql -c 'select 1; drop   table "users"'`, 'deny'],
  ['git commit -m "git push --force; DROP TABLE users"', 'allow'],
  ['git push origin main', 'allow'],
])('the denylist makes %j %s', (command, decision) => {
  expect(under('denylist: [git push --force*, DROP TABLE*]')(command).decision).toBe(decision);
});

it.each(['echo $(date)', 'echo ${HOME}', 'ls; pwd', "echo $'a'"])('shell.dynamic holds back %j', (command) => {
  expect(['analyse', 'ask', 'deny'].map((to) => under(`shell: { dynamic: ${to} }`)(command).decision)).toEqual([
    'allow',
    'ask',
    'deny',
  ]);
});

it.each([
  ['{ program: kubectl, args: [apply, "*prod*"] }', 'kubectl --context=prod apply -f a', 'kubectl apply -f a'],
  ['{ command: make deploy* }', 'time make deploy-web', 'make test'],
  ['{ paths: db/migrations }', 'rm -r db', 'cat db/migrations/1.sql'],
  ['{ paths: db/migrations }', '{ write: db/migrations/1.sql }', '{ read: db/migrations/1.sql }'],
  ['{ paths: "*.csv", access: read, program: cat }', 'cat data/a.csv', 'wc -l data/a.csv'],
  ['{ sql: "select * from salaries*" }', '{ sql: SELECT name FROM salaries }', '{ sql: SELECT 1 }'],
  ['{ url: "*.corp.test" }', 'curl https://api.corp.test/a', '{ url: "https://corp.test.example/" }'],
  ['{ tool: mcp__pay__* }', '{ tool: mcp__pay__refund }', 'echo mcp__pay__refund'],
])('a custom rule on %s takes %s and leaves %s', (match, hit, miss) => {
  const parse = (wanted: string, unwanted: string) =>
    parsePolicy(
      `custom: [{ id: mine, decision: ask, reason: Mine., match: ${match}, examples: { match: [${wanted}], notMatch: [${unwanted}] } }]`,
      { home: HOME, cwd: PROJECT },
    );
  expect(parse(hit, miss).problems).toBeUndefined();
  expect(parse(miss, hit).problems).toHaveLength(2);
});

describe('the narrowest override', () => {
  const asking = SEATBELT_RULES.filter((rule) => rule.decision === 'ask');
  const lifted = (command: string) => under(under('')(command).findings.map(narrowestOverride).join(''));

  it.each(asking)('lifts $id from each of its examples', ({ examples }) => {
    const liftable = examples.match.filter((command) => under('')(command).decision === 'ask');
    expect(liftable.filter((command) => lifted(command)(command).decision !== 'allow')).toEqual([]);
  });

  it.each([
    ['rm -rf ~/Documents', 'rm -rf ~/other-project'],
    ['git push -f origin wip', 'git push -f origin main'],
    [`git push -f origin "it's [a]*\\\\"`, `git push -f origin "it's ab"`],
  ])('for %j leaves %j stopped', (command, other) => {
    expect([command, other].map((text) => lifted(command)(text).decision)).toEqual(['allow', 'ask']);
  });
});
