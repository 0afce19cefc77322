import { chmodSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startService } from '../../packages/control-plane/test/service.ts';
import { alignMcpVersions, publishMcpServer } from '../bootstrap/mcp-registry.mjs';
import { testMachine } from '../e2e/harness/test-machine.ts';
import { ROOT } from './workspace.ts';

const MANIFEST = 'packages/mcp/package.json';
const FILES = ['packages/mcp/server.json', 'plugin/.claude-plugin/plugin.json', 'plugin/.mcp.json'];
const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');
const manifest = JSON.parse(read(MANIFEST));

function nextRelease() {
  const machine = testMachine();
  for (const file of FILES) cpSync(join(ROOT, file), machine.path(file));
  machine.write(MANIFEST, JSON.stringify({ ...manifest, version: '98.7.6' }));
  return machine;
}

it('keeps the registry entry and the plugin at the version of the package', () => {
  const { name, version, mcpName } = manifest;
  expect(JSON.parse(read(FILES[0]))).toMatchObject({
    name: mcpName,
    version,
    packages: [{ identifier: name, version }],
  });
  const machine = nextRelease();
  alignMcpVersions(machine.project);
  for (const file of FILES) {
    expect(read(file)).toContain(version);
    expect(machine.read(file)).toBe(read(file).replaceAll(version, '98.7.6'));
  }
});

it('publishes once, and logs in again if it must', async () => {
  const machine = nextRelease();
  let status = 404;
  const registry = await startService((_, response) => void response.writeHead(status).end());
  vi.stubEnv('PATH', machine.path('bin'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const publish = () => publishMcpServer(machine.project, registry.url);
  await expect(publish()).rejects.toThrow('Install mcp-publisher');

  machine.write('bin/mcp-publisher', '#!/bin/sh\necho "$*" >> calls\n[ "$1" = login ] && : > token\n[ -f token ]\n');
  chmodSync(machine.path('bin/mcp-publisher'), 0o755);
  await publish();
  status = 200;
  await publish();
  expect(machine.read('packages/mcp/calls')).toBe('publish\nlogin github\npublish\n');
  expect(registry.requests[0].url).toBe(`/v0.1/servers/${encodeURIComponent(manifest.mcpName)}/versions/98.7.6`);
});
