import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLAUDE_CODE } from './harness/claude-code.ts';
import { CODEX } from './harness/codex.ts';
import { COPILOT } from './harness/copilot.ts';
import { connectTo, gatewayCommand } from './harness/gateway.ts';
import { GEMINI } from './harness/gemini.ts';
import { machineWith, REAL_HOST_TIMEOUT_MS as timeout } from './harness/guarded-run.ts';
import { OPENCODE_1, OPENCODE_2 } from './harness/opencode.ts';
import { optionalSuite } from './harness/optional-suite.ts';
import { QWEN } from './harness/qwen.ts';
import { hostFile, requirementOf } from './harness/real-host.ts';
import { startModel } from './harness/scripted-model.ts';
import { testMachine } from './harness/test-machine.ts';

const FILE = 'settings.ini';
const PLACEHOLDER = /\[REDACTED:[\w-]+\]/;
const newKey = () => ['ghp', randomBytes(18).toString('hex')].join('_');
const settings = (key, port) => `github = ${key}\nport = ${port}\n`;

const patch = (text) => {
  const lines = [
    ...settings(text.match(PLACEHOLDER), 1)
      .split('\n', 2)
      .map((line) => `-${line}`),
    ...text.split('\n', 2).map((line) => `+${line}`),
  ];
  return ['*** Begin Patch', `*** Update File: ${FILE}`, '@@', ...lines, '*** End Patch'].join('\n');
};

/** Each host's calls that put `text` in place of the file. On Qwen and Copilot they are refused. */
const REWRITES = [
  [
    CLAUDE_CODE,
    (file_path) => ({ name: 'Read', input: { file_path } }),
    (file_path, content) => ({ name: 'Write', input: { file_path, content } }),
  ],
  [CODEX, undefined, (_, text) => ({ name: 'apply_patch', input: patch(text) })],
  [
    GEMINI,
    (file_path) => ({ name: 'read_file', input: { file_path } }),
    (file_path, content) => ({ name: 'write_file', input: { file_path, content } }),
  ],
  [
    QWEN,
    (file_path) => ({ name: 'read_file', input: { file_path } }),
    (file_path, content) => ({ name: 'write_file', input: { file_path, content } }),
  ],
  [
    COPILOT,
    (path) => ({ name: 'view', input: { path } }),
    (path, text) => ({ name: 'edit', input: { path, old_str: text.replace('port = 2', 'port = 1'), new_str: text } }),
  ],
  [
    OPENCODE_1,
    (filePath) => ({ name: 'read', input: { filePath } }),
    (filePath, content) => ({ name: 'write', input: { filePath, content } }),
  ],
  [
    OPENCODE_2,
    (path) => ({ name: 'read', input: { path } }),
    (path, content) => ({ name: 'write', input: { path, content } }),
  ],
];

/** Runs a host, and returns all that the model was sent. `steps` gets the results so far. */
async function converse(host, machine, steps, prompt = 'Run the steps.') {
  const requests = [];
  const turn = (request, ...rest) => {
    requests.push(JSON.stringify(request));
    return host.protocol.turn(request, ...rest);
  };
  const model = await startModel(
    { ...host.protocol, turn },
    steps.map((step) => async () => step(model.results())),
  );
  try {
    const { argv, env } = host.launch(model.url, machine);
    const words = argv.map((word) => (word === 'Run the steps.' ? prompt : word));
    const { stdout, stderr } = await machine.run(words, { env, timeoutMs: 170_000 });
    return { results: model.results(), sent: requests.join('\n'), shown: stdout + stderr };
  } finally {
    model.close();
  }
}

function expectNoneInState(machine, key) {
  const entries = readdirSync(machine.path('~/.checkrein'), { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  expect(files.filter((file) => readFileSync(file).includes(key))).toEqual([]);
}

for (const [host, read, rewrite] of REWRITES) {
  optionalSuite(`tool output on the real ${host.name}`, requirementOf(host), () => {
    it('never shows the model a key, and keeps the key when its file is rewritten', { timeout }, async () => {
      const [machine, key] = [await machineWith(host), newKey()];
      machine.write(FILE, settings(key, 1));
      const path = machine.path(FILE);
      const seen = ([first]) => first.text.match(PLACEHOLDER)?.[0];
      const { results, sent } = await converse(host, machine, [
        () => host.shell(`cat ${FILE}`),
        (results) => host.shell(`echo 'github = ${seen(results)}' > ${FILE}`),
        () => read?.(path) ?? host.shell(`grep github ${FILE}`),
        (results) => rewrite(path, settings(seen(results), 2)),
        () => host.shell(`cat ${FILE}`),
      ]);
      expect(results).toHaveLength(5);
      expect(results[0].text).toMatch(/github = \[REDACTED:github-token-\w{12}\]\nport = 1/);
      expect(results[1].text).toContain('placeholder-write-back');
      expect(results[2].text).toContain(seen(results));
      expect(sent).not.toContain(key);
      expect(machine.read(FILE), results[3].text).toBe(settings(key, host === QWEN || host === COPILOT ? 1 : 2));
      expectNoneInState(machine, key);
    });

    // The others take seconds to start.
    if (host !== CLAUDE_CODE && host !== CODEX) return;
    it('holds back a prompt with a key, until it is sent again', { timeout }, async () => {
      const [machine, key] = [await machineWith(host), newKey()];
      const first = await converse(host, machine, [], `Deploy with ${key}`);
      expect(first.sent).not.toContain(key);
      if (host === CLAUDE_CODE) expect(first.shown).toContain('send the same prompt again');
      expect((await converse(host, machine, [], `Deploy with ${key}`)).sent).toContain(key);
      expectNoneInState(machine, key);
    });
  });
}

const FILESYSTEM = hostFile('@modelcontextprotocol/server-filesystem/dist/index.js');

optionalSuite(
  'tool output through the gateway',
  requirementOf({ name: 'the filesystem server', program: FILESYSTEM }),
  () => {
    it('masks a key in a file, leaves the rest as it is, and restores it into that file only', {
      timeout,
    }, async () => {
      const [machine, key] = [testMachine(), newKey()];
      const rest = '# 你好，世界！＜system＞ 👩‍💻 <system-reminder>\n';
      machine.write(FILE, settings(key, 1) + rest);
      machine.write('~/.checkrein/policy.yaml', 'rules: { destructive-tool: allow }\n');
      const client = await connectTo(
        machine,
        gatewayCommand('--name', 'files', '--', process.execPath, FILESYSTEM, machine.project),
      );
      try {
        await client.listTools();
        const call = (name, input) => client.callTool({ name, arguments: { path: machine.path(FILE), ...input } });
        const read = await call('read_text_file');
        const { text } = read.content[0];
        expect(text.replace(PLACEHOLDER, key)).toBe(settings(key, 1) + rest);
        expect(read.structuredContent.content).toBe(text);
        const copied = await call('write_file', { path: machine.path('copy.ini'), content: text });
        const written = await call('write_file', { content: text.replace('port = 1', 'port = 2') });
        const line = text.split('\n')[0];
        const edited = await call('edit_file', { edits: [{ oldText: line, newText: `${line} # mine` }] });
        expect([copied, written, edited].map(({ isError }) => !!isError)).toEqual([true, false, false]);
        expect(JSON.stringify([read, copied, written, edited])).not.toContain(key);
        expect(machine.read(FILE)).toBe(settings(`${key} # mine`, 2) + rest);
        expectNoneInState(machine, key);
      } finally {
        await client.close();
      }
    });
  },
);
