import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SEATBELT_RULES } from '../../rules/seatbelt.ts';
import { parsePolicy } from './parse-policy.ts';

const parse = (text: string) => parsePolicy(text, { home: '/home/ann', cwd: '/home/ann/shop' });
const floor = SEATBELT_RULES.find((rule) => rule.decision === 'deny')?.id;
const asking = SEATBELT_RULES.find((rule) => rule.decision === 'ask')?.id;
const custom = (match: string, examples: string) =>
  `custom:\n  - id: mine\n    decision: ask\n    reason: Mine.\n    match: ${match}\n    examples:\n      ${examples}\n`;

it.each([
  ['', {}],
  ['# mine\rshell:\r\u00A0\u00A0dynamic:\u00A0ask', { shell: { dynamic: 'ask' } }],
  ['# nothing yet\nrules:\n  # a: allow\n', {}],
  ['\uFEFFMode: Observe\r\nDenyList:\r\n  - npm publish* # never\r\n', { mode: 'observe', denylist: ['npm publish*'] }],
  [`rules:\n    ${asking}: deny\nrules:\n  ${asking}: allow\n`, { rules: { [asking]: 'allow' } }],
  [`rules:\n  ${floor}: deny`, { rules: { [floor]: 'deny' } }],
])('reads %j', (text, document) => expect(parse(text)).toEqual({ document }));

it.each([
  ['mode: enforce\nrulez: {}', 2, 'Unknown key "rulez". Did you mean "rules"?'],
  ['shell:\n  dynamic: block', 2, '"dynamic" cannot be "block". Did you mean "deny"?'],
  [`rules:\n  ${asking}: off`, 2, 'Did you mean "allow"?'],
  [`rules:\n\n  ${asking}x: allow`, 3, `Did you mean "${asking}"?`],
  [`rules:\n  ${floor}: ask`, 2, 'is a floor, and no policy can lower it'],
  ['exceptions:\n  - paths: [a]\n    rule: denylist', 3, 'is a floor'],
  [`exceptions:\n  - rule: ${asking}`, 2, 'Add "paths" or "commands"'],
  [`exceptions:\n  - rule: ${asking}\n    path: a`, 3, 'Did you mean "paths"?'],
  ['denylist:\n  - a\n  - *secret*', 3, 'Put quotes around'],
  ['denylist:\n  - echo a: b', 2, 'Each item of "denylist" must be text. Put the value in quotes'],
  ['denylist:\n  - a\n  - curl * | sh', 3, 'one command at a time'],
  ['denylist: [a]\ndenylist: [b]', 2, 'Join the two'],
  ['shell:\n\tdynamic: ask', 2, 'Indent with spaces'],
  ['- a', 1, 'The policy must be a mapping'],
  ['m\0o\0', 1, 'Save it as UTF-8'],
  ['custom:\n  - id: mine', 2, '"decision" is missing'],
  [custom('{}', 'match: [a]'), 5, '"match" is empty'],
  [custom('{ program: make }', 'match: [make, ls]'), 7, 'does not match its example "ls"'],
  [
    custom('{ tool: mcp__* }', 'match: [{ tool: mcp__a }]\n      notMatch: [{ tool: mcp__b }]'),
    8,
    'which it should not',
  ],
  [custom('{ sql: drop* }', 'match: [drop table a]'), 7, 'write "- sql: …"'],
])('explains %j', (text, line, message) => {
  expect(parse(text).problems[0]).toEqual({ line, message: expect.stringContaining(message) });
});

it('refuses runaway nesting and aliases', () => {
  const aliases = Array.from({ length: 20 }, (_, at) => `k${at + 1}: &k${at + 1} [*k${at}, *k${at}, *k${at}]`);
  for (const text of ['['.repeat(10_000), `k0: &k0 [a]\n${aliases.join('\n')}`])
    expect(parse(text)).toHaveProperty('problems');
});

it('gives a document or a located problem for any text', () => {
  const unit = fc.constantFrom(
    'rules',
    'custom',
    'exceptions',
    'match',
    'a',
    ': ',
    '\n',
    '  ',
    '- ',
    '[',
    ']',
    '{',
    '*',
    '"',
    '1',
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), (text) => {
      for (const { line, message } of parse(text).problems ?? []) {
        expect(line).toBeLessThanOrEqual(text.split('\n').length);
        expect(message).not.toContain('cannot be read');
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
