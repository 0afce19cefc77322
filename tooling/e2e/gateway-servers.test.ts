import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { CreateMessageRequestSchema, ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, it, onTestFinished } from 'vitest';
import { connectTo, gatewayCommand } from './harness/gateway.ts';
import { optionalSuite } from './harness/optional-suite.ts';
import { testMachine } from './harness/test-machine.ts';

const script = (name) =>
  fileURLToPath(new URL(`../hosts/node_modules/@modelcontextprotocol/server-${name}/dist/index.js`, import.meta.url));
const present = existsSync(script('everything'));

/** What `use` gets from a server directly, and through the gateway. */
async function bothWays(machine, server, use) {
  const results = [];
  for (const command of [server, gatewayCommand('--name', 'real', '--', ...server)]) {
    const client = new Client({ name: 'test', version: '1' }, { capabilities: { sampling: {}, roots: {} } });
    client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: [{ uri: `file://${machine.project}` }] }));
    client.setRequestHandler(CreateMessageRequestSchema, ({ params }) => ({
      model: 'scripted',
      role: 'assistant',
      content: { type: 'text', text: JSON.stringify(params.messages) },
    }));
    await connectTo(machine, command, { client });
    onTestFinished(() => client.close());
    const call = (name, input = {}, options?) => client.callTool({ name, arguments: input }, undefined, options);
    const about = [client.getServerVersion(), client.getServerCapabilities(), client.getInstructions()];
    await client.ping();
    results.push([about, await client.listTools(), await use(call, client)]);
  }
  return results;
}

optionalSuite('the reference MCP servers', { program: 'server-everything', present, install: 'npm run hosts' }, () => {
  it('server-everything behaves the same through the gateway', async () => {
    const [direct, guarded] = await bothWays(
      testMachine(),
      [process.execPath, script('everything')],
      async (call, client) => {
        const progress = [];
        const onprogress = (step) => progress.push(step);
        const resources = await client.listResources();
        const argument = { name: 'department', value: 'E' };
        return [
          await call('echo', { message: 'héllo \u2028 DROP TABLE a' }),
          await call('get-sum', { a: 1, b: 'x' }),
          await call('get-tiny-image'),
          await call('get-structured-content', { location: 'Chicago' }),
          // The one tool here that deals with the outside, so its text comes in a boundary.
          (await call('trigger-sampling-request', { prompt: 'Hi' })).content[0].text.replace(
            /^===BOUNDARY.*\n|\n===END_BOUNDARY.*$/g,
            '',
          ),
          await call('get-roots-list'),
          await call('trigger-long-running-operation', { duration: 0.6, steps: 3 }, { onprogress }),
          progress[0],
          resources,
          await client.readResource({ uri: resources.resources[0].uri }),
          await client.listResourceTemplates(),
          await client.listPrompts(),
          await client.getPrompt({ name: 'args-prompt', arguments: { city: 'Oslo' } }),
          await client.getPrompt({ name: 'none' }).catch(({ code, message }) => [code, message]),
          await client.complete({ ref: { type: 'ref/prompt', name: 'completable-prompt' }, argument }),
          await client.setLoggingLevel('debug'),
        ];
      },
    );
    expect(guarded).toEqual(direct);
    expect(JSON.stringify(direct)).toMatch(/scripted.*"progress":1/);
  });

  it('server-filesystem does too, but asks before the tools that it calls destructive', async () => {
    const machine = testMachine();
    const server = [process.execPath, script('filesystem'), machine.project];
    const write = (call) => call('write_file', { path: machine.path('new.txt'), content: 'new' });
    machine.write('big.txt', 'line\n'.repeat(200_000));
    machine.write('~/.checkrein/policy.yaml', 'approvals: { holdSeconds: 0 }\n');
    const [direct, guarded] = await bothWays(machine, server, (call) => write(call));
    expect(direct[2].isError).toBeFalsy();
    expect(guarded[2].content[0].text).toContain('destructive-tool');

    machine.write('~/.checkrein/policy.yaml', "exceptions: [{ rule: destructive-tool, commands: 'mcp__real__*' }]\n");
    const [plain, allowed] = await bothWays(machine, server, async (call) => [
      await write(call),
      await call('read_text_file', { path: machine.path('big.txt') }),
      await call('read_text_file', { path: '/etc/hosts' }),
      await call('create_directory', { path: machine.path('made') }),
      await call('directory_tree', { path: machine.path('src') }),
      await call('search_files', { path: machine.path('docs'), pattern: '*.md' }),
    ]);
    expect(allowed).toEqual(plain);
  });

  it('both scan with no finding', async () => {
    const machine = testMachine();
    const entry = (name, ...args) => [name, { command: process.execPath, args: [script(name), ...args] }];
    const mcpServers = Object.fromEntries([entry('everything'), entry('filesystem', machine.project)]);
    machine.write('.mcp.json', JSON.stringify({ mcpServers }));
    const { stdout } = await machine.cli('scan', 'mcp', '--tools');
    expect(stdout).toBe('Scanned 2 servers in 1 file: 0 findings, 0 blocking.\n');
  });
});
