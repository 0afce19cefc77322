import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withOwnServer, withoutOwnServer } from './registration.ts';
import { commandOf, serverEntries } from './server-entries.ts';
import { withGateway, withoutGateway } from './wrapping.ts';

const LAUNCHER = '/home/ann b/.checkrein/bin/checkrein';
const commands = (path, text) => serverEntries(path, text).map(commandOf);

function expectReversible(path, text) {
  const wrapped = withGateway(path, text, LAUNCHER, 'host');
  const lead = [LAUNCHER, 'mcp', 'gateway', '--name=a', '--agent=host', '--'];
  expect(commands(path, wrapped)).toEqual(commands(path, text).map((words) => [...lead, ...words]));
  expect(withGateway(path, wrapped, LAUNCHER, 'host')).toBe(wrapped);
  expect(withoutGateway(path, wrapped, LAUNCHER)).toBe(text);
  return wrapped;
}

it.each([
  ['openclaw.json', "{mcp: {servers: {a: {command: 'node', args: ['x', 3000,], /* why */ timeout: +5}}}}"],
  ['a.json', '\uFEFF{\r\n\t"mcpServers": {"a": {"args": [ // why\r\n"x",], "command": "node"}}}'],
  ['a.json', '{"mcpServers": {"a": {"command": "node"}}}'],
  ['a.json', '{"servers": {"a": {"command": "node", "args": []}}}'],
  ['a.json', '{"mcp": {"servers": {"a": {"command": ["node", "--", "x"]}}}}'],
  ['a.toml', "[mcp_servers.a]\r\ncommand = 'C:\\node' # why\r\n[mcp_servers.a.env]\r\nA = '1'\r\n"],
  ['a.toml', '[mcp_servers]\na = { command = "node" }\n'],
  ['a.toml', 'mcp_servers.a.command = "node"\n'],
  ['a.toml', '[mcp_servers."a"]\ncommand = "node"\nargs = [\n  "x", # one\n]\n'],
])('wraps and restores %s: %j', (path, text) => void expectReversible(path, text));

it('restores any arguments, also after the host has rewritten its file', () => {
  const property = fc.property(fc.array(fc.string()), fc.nat(4), (args, indent) => {
    const config = { mcpServers: { a: { command: 'node', args: ['s.js', ...args] } } };
    const rewritten = JSON.stringify(
      JSON.parse(expectReversible('a.json', JSON.stringify(config, null, indent))),
      null,
      2,
    );
    expect(JSON.parse(withoutGateway('a.json', rewritten, LAUNCHER))).toEqual(config);
  });
  fc.assert(property, { seed: 5 });
});

it("leaves alone a server of the user's that has our name", () => {
  const text = '{"mcpServers": {"checkrein": {"command": "npx", "args": ["-y", "@checkrein/mcp"]}}}';
  expect(withOwnServer('a.json', text, 'mcpServers', LAUNCHER)).toBe(text);
  expect(withoutOwnServer('a.json', text, 'mcpServers', LAUNCHER)).toBe(text);
  expect(withGateway('a.json', text, LAUNCHER, 'host')).toBe(text);
});
