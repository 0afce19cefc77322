import { generateKeyPairSync } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { exampleWorld, PROJECT } from '../../test/example-world.ts';
import { keyFrom, placeholders, placeholdersUnder, policyOf, screen } from '../../test/output.ts';
import { judge } from '../decision/judge.ts';
import { HOST_CODECS } from '../hosts/hosts.ts';
import { standInObjection, writeBack } from './write-back.ts';

const [KEY, OTHER] = [keyFrom(1), keyFrom(2)];
const PEM = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'pkcs8', format: 'pem' });
const [MASK, OTHER_MASK] = [KEY, OTHER].map((key) => placeholders.maskAll(key));
const files = {
  'a.ini': `github = ${KEY}\nport = 1\n`,
  'b.ini': `\uFEFFgithub = ${OTHER}\r\nport = 1\r\n`,
  'db.ini': 'DB_PASSWORD=tr0ub4dor3x\n',
  '.env': `A=${KEY}\r\nB=${OTHER}\r\nPIN=4821\r\n`,
  'key.txt': PEM,
  'saved.log': `saw ${MASK}\n`,
  'marked.md': `Markers look like [REDACTED:github-token].\n${KEY}\n`,
  'people.csv': 'Ann,ann.lee@shop-mail.com\n',
};
const world = exampleWorld({ files });

function callOf(tool_name, tool_input) {
  const codec = HOST_CODECS.get(tool_name === 'apply_patch' ? 'codex' : 'claude-code');
  return codec.decode({ hook_event_name: 'PreToolUse', session_id: 's', cwd: PROJECT, tool_name, tool_input }).call;
}
const outcomeOf = (tool, input, mayRestore = true) =>
  writeBack(callOf(tool, input), input, { world, placeholders, mayRestore: () => mayRestore });
const write = (file_path, content) => ['Write', { file_path, content }];
const edit = (old_string, new_string, file_path = 'a.ini') => ['Edit', { file_path, old_string, new_string }];
const bash = (command) => ['Bash', { command }];
const patch = (...lines) => ['apply_patch', { command: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') }];

it.each([
  [`PIN=1\nB=${OTHER_MASK}\nexport A="${MASK}"\nC=2\n`, []],
  [`A=${MASK}\nPIN=4821\n`, ['lose-credentials']],
  [`A=${MASK}\nB=${MASK}\nPIN=4821\n`, ['lose-credentials']],
  [`A=${MASK}\nB=${OTHER_MASK}\nPIN=\n`, ['lose-credentials']],
])('asks about a rewritten .env only if something is lost (%#)', (content, rules) => {
  const ignoring = { ...world, repository: () => undefined };
  const { keepsSecrets } = outcomeOf(...write('.env', content));
  const { findings } = judge(
    { ...callOf(...write('.env', content)), keepsSecrets },
    { world: ignoring, policy: policyOf({}) },
  ).verdict;
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});

describe('a placeholder that is written back', () => {
  const intoOwnFile = (key, other) => [
    write('a.ini', `port = 2\ngithub = ${key}\n`),
    write(`${PROJECT}/src/../a.ini`, `${key} $& ${key}`),
    edit(`${key}\nport = 1`, `${key}\nport = 2`),
    edit(`github = ${key}\n`, ''),
    edit(`${other}\nport = 1`, `${other}\nport = 2`, 'b.ini'),
    ['MultiEdit', { file_path: 'a.ini', edits: [edit('port', 'host')[1], edit(`= ${key}`, `= "${key}"`)[1]] }],
    ['mcp__files__write_file', { path: `${PROJECT}/a.ini`, content: key }],
    patch('*** Update File: a.ini', '@@', ` github = ${key}`, '-port = 1', '+port = 2', '*** Add File: c.ini', '+x'),
  ];

  it.each(intoOwnFile(MASK, OTHER_MASK).map((call, at) => [...call, intoOwnFile(KEY, OTHER)[at][1]]))(
    'is restored into its own file, or refused where it cannot be: %s %#',
    (tool, input, restored) => {
      expect(outcomeOf(tool, input).input).toEqual(restored);
      expect(outcomeOf(tool, input, false).objection).toBeDefined();
    },
  );

  it('restores a private key', async () => {
    expect(outcomeOf(...write('key.txt', (await screen(PEM)).value)).input.content).toBe(PEM);
  });

  it.each([
    ['another file', write('b.ini', MASK)],
    ['a new file', write('copy.ini', MASK)],
    ['a path', write(`${MASK}.ini`, 'x')],
    ['a secret that has changed since', write('a.ini', placeholders.maskAll(keyFrom(3)))],
    ['a placeholder under a lost key', write('a.ini', placeholdersUnder('lost').maskAll(KEY))],
    ['a placeholder without its tag', write('a.ini', 'github = [REDACTED:github-token]')],
    ...['[REDACTED]', '<redacted>', '"REDACTED"'].map((marker) => [marker, write('a.ini', `github = ${marker}`)]),
    ['a placeholder without its bracket', write('a.ini', MASK.slice(0, -1))],
    ['an edit whose error would quote the secret', edit(`gitlab = ${MASK}`, '')],
    [
      'a place where it would not be masked',
      write('db.ini', placeholders.maskAll(files['db.ini']).replace('DB_PASSWORD', 'NOTE')),
    ],
    ['a redirect', bash(`echo 'github = ${MASK}' > a.ini`)],
    ['a here-document', bash('cat > a.ini <<E\ngithub = [REDACTED:github-token]\nE')],
    ['sed', bash(`sed -i 's/.*/${MASK.replace(/[[\]]/g, '\\$&')}/' a.ini`)],
    ['a request', bash(`curl -H 'Authorization: Bearer ${MASK}' https://example.com`)],
    ['a URL', ['WebFetch', { url: `https://example.com/?k=${MASK}` }]],
    ['a hosted file', ['mcp__github__create_or_update_file', { repo: 'r', path: 'a.ini', content: MASK }]],
    [
      "another file's part of a patch",
      patch('*** Update File: a.ini', '@@', '-port = 1', '*** Add File: c.ini', `+${MASK}`),
    ],
    ['a moved file', patch('*** Update File: a.ini', '*** Move to: c.ini', '@@', `+${MASK}`)],
    ['a patch that would fail', patch('*** Update File: a.ini', '@@', `-gitlab = ${MASK}`)],
  ])('is refused for %s', (_, call) => {
    expect(outcomeOf(...call)).toEqual({ objection: { reason: expect.any(String), instead: expect.any(String) } });
  });

  it.each([
    write('docs/new.md', 'It prints [REDACTED:github-token-0123456789ab].'),
    write('a.ini', `# Logs show it as <redacted>.\ngithub = ${KEY}`),
    edit('port = 1', 'port = <redacted>'),
    write('saved.log', `saw ${MASK}\nand more\n`),
    write('marked.md', 'Markers look like [REDACTED:github-token].\n'),
    bash(`grep -r '\\[REDACTED:' logs > found.txt`),
    ['Grep', { pattern: MASK }],
    ['TodoWrite', { todos: [`Rotate ${MASK}`] }],
  ])('passes as mere text: %s %#', (tool, input) => {
    expect(outcomeOf(tool, input)).toEqual({});
  });
});

it.each(['redact', 'pseudonymise'])('keeps personal data from being overwritten in %s mode', async (mode) => {
  const policy = policyOf({ privacy: { mode } });
  const objectionTo = (text) =>
    standInObjection(judge(callOf(...write('people.csv', text)), { world, policy }), placeholders);
  expect(await objectionTo((await screen(files['people.csv'], 'local', { policy })).value)).toBeDefined();
  expect(await objectionTo('name,email\n')).toBeUndefined();
});
