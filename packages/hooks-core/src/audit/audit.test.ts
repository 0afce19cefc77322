import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkShell } from '../decision/judge.ts';
import { STRICTNESS } from '../decision/verdict.ts';
import { compileLayer } from '../policy/compile-layer.ts';
import { parsePolicy } from '../policy/file/parse-policy.ts';
import { auditSetup, fixesIn, withFixes } from './audit.ts';

const place = { home: '/home/dev', cwd: '/home/dev/project' };
const host = { id: 'claude-code', name: 'Claude Code', folder: '/c', problems: [], settings: [], agents: [] };
const CLEAN = {
  ...place,
  problems: [],
  hosts: [host],
  servers: [],
  skills: [],
  policies: [],
  policyProblems: [],
  now: 0,
};

const audit = (setup = {}) => auditSetup({ ...CLEAN, controls: { presets: [], pauses: [] }, ...setup });
const found = (setup) =>
  audit(setup).checkers.flatMap(({ findings }) => findings.map((one) => `${one.category} ${one.id} ${one.severity}`));
const documentOf = (text: string) => parsePolicy(text, place).document;
const under = (text: string, trusted = true) => ({
  policies: [{ layer: 'user', source: 'policy.yaml', text, document: documentOf(text), trusted }],
});
const settings = (value: object) => [{ path: 'settings.json', text: JSON.stringify(value, null, 2), value }];
const server = (more: object) => ({
  name: 'db',
  command: [],
  env: {},
  headers: {},
  entry: {},
  locate: () => ({ source: 'm', line: 1 }),
  ...more,
});

it('gives a clean machine full marks in six checkers', () => {
  expect(audit()).toMatchObject({ score: 100, level: 'safe', checkers: Array(6).fill({ findings: [] }) });
});

it('weighs a mode without prompts by whether the host is guarded', () => {
  const bypassing = { ...host, settings: settings({ permissions: { defaultMode: 'bypassPermissions' } }) };
  expect(audit({ hosts: [bypassing] })).toMatchObject({ score: 97, level: 'safe' });
  expect(audit({ hosts: [bypassing] }).checkers[0].findings[0].location.line).toBe(3);
  const exposed = { hosts: [{ ...bypassing, problems: ['Off.'] }], servers: [server({ command: ['db'] })] };
  expect(audit(exposed)).toMatchObject({ score: 45, level: 'high' });
  expect(audit({ ...exposed, problems: ['Not activated.'] }).level).toBe('critical');
});

it.each([
  [{ servers: [server({ url: 'https://mcp.example.com' })] }, ['mcp_auth no-authentication low']],
  [{ servers: [server({ url: 'https://mcp.example.com', headers: { Authorization: '$T' } })] }, []],
  [
    { servers: [server({ url: 'http://mcp.example.com' })] },
    ['mcp_auth unencrypted-url high', 'mcp_auth no-authentication medium'],
  ],
  [
    {
      skills: [
        { name: 'a', level: 'untrusted' },
        { name: 'b', level: 'installed' },
      ],
    },
    ['skills untrusted-skill medium'],
  ],
  [
    { hosts: [{ ...host, agents: [{ path: 'a.md', text: 'permissionMode: bypassPermissions' }] }] },
    ['subagents subagent-skips-prompts medium'],
  ],
  [under('subagents: { maxDepth: 6 }'), ['subagents deep-delegation medium']],
  [under('jobs: { nightly: { bundle: ops } }'), ['jobs powerful-job high', 'policy_gaps no-spending-limit low']],
  [under('jobs: { test: { capabilities: ["shell:npm test"] } }\nbudget: { day: { cost: 5 } }'), []],
  [under('exceptions: [{ rule: git-force-push, commands: "git push -f origin wip" }]'), []],
  [under('mode: observe', false), ['policy_gaps observe-mode low']],
  [{ controls: { presets: [{ preset: 'yolo' }], pauses: [] } }, ['policy_gaps yolo high']],
])('finds %#', (setup, expected) => expect(found(setup)).toEqual(expected));

const SECTIONS = [
  '# on trial\nmode: observe # for a week',
  'rules:\n  # noisy\n  git-force-push: allow # why\n  publish: deny\n  read-credentials: warn',
  'exceptions:\n  # too wide\n  - { rule: deploy, commands: "*" }\n  # narrow\n  - { rule: delete-outside-project, paths: ~/tmp }\n  - { rule: start-up-file, paths: "~" } # dotfiles',
  'subagents: { maxDepth: 9, maxLive: 50 }',
  'sandbox:\n  writable: ["~", /data] # mounts\n  readable: ~/.ssh',
];
const COMMANDS = [
  'git push -f',
  'npm publish',
  'cat ~/.ssh/id_rsa',
  'vercel --prod',
  'rm -r ~/tmp/a',
  'echo a >> ~/.zshrc',
];

it('fixes all that it offers to, keeps every comment, and never loosens', () => {
  const strictness = (text: string) => {
    const policy = [compileLayer(documentOf(text), { name: 'user', trusted: true })];
    return COMMANDS.map((command) => STRICTNESS[checkShell(command, { ...place, policy }).decision]);
  };
  fc.assert(
    fc.property(fc.shuffledSubarray(SECTIONS, { minLength: 1 }), (sections) => {
      const before = `${sections.join('\n')}\n`;
      const after = withFixes(before, fixesIn(audit(under(before))));
      expect(audit(under(after)).score).toBe(100);
      for (const comment of before.match(/#.*/g) ?? []) expect(after).toContain(comment);
      const earlier = strictness(before);
      for (const [at, now] of strictness(after).entries()) expect(now).toBeGreaterThanOrEqual(earlier[at]);
    }),
    { seed: 6, numRuns: 25 },
  );
});
