import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { judge } from '@checkrein/hooks-core';
import { slopcheck } from '@checkrein/hooks-core/slopcheck';
import { describeMachine, realWorld } from '@checkrein/sdk/world';
import { expect, test } from 'vitest';
import { tempState } from '../../test/temp-state.ts';

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

async function checked(command: string, files: Record<string, string | Buffer>) {
  const layout = tempState();
  const cwd = layout.home;
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const world = realWorld(describeMachine(layout, {}), cwd);
  const judged = judge({ agent: '', session: '', cwd, tool: 'shell', action: { kind: 'shell', command } }, { world });
  const { judgement, unchecked } = await slopcheck(judged, { variables: {}, lookUp: async () => 'missing' });
  return {
    asked: judgement.verdict.findings.map(({ subject }) => subject),
    unchecked: unchecked.map(({ name }) => name.replace(`${cwd}/`, '')),
  };
}

test.each([
  ['UTF-16', utf16('zorp==1\r\n')],
  ['big-endian UTF-16', utf16('zorp==1\r\n').swap16()],
  ['UTF-8 with a mark', '\uFEFFzorp==1\r\n'],
])('a requirements file in %s is read', async (_, content) => {
  expect(await checked('pip install -r r.txt', { 'r.txt': content })).toEqual({ asked: ['zorp'], unchecked: [] });
});

test.each([
  ['pip install -r r.txt', { 'r.txt': Buffer.from('zorp', 'utf16le') }, ['r.txt']],
  ['pip install -r r.txt', { 'r.txt': '-r big.txt', 'big.txt': 'zorp\n'.repeat(300_000) }, ['big.txt']],
  ['pip freeze > r.txt; pip install -r r.txt', {}, ['r.txt']],
  ['pip install -r https://example.com/r.txt', {}, ['https://example.com/r.txt']],
  ['bun install', { 'package.json': '{"dependencies":{"zorp":"1"}}', 'bun.lockb': '\0' }, ['bun.lockb']],
  ['bun install', { 'package.json': '{"dependencies":{"zorp":"1",}}' }, ['package.json']],
  ['uv sync', { 'pyproject.toml': '[project' }, ['pyproject.toml']],
  ['pip install -r absent.txt', {}, []],
])('%s names the lists that could not be read', async (command, files, unchecked) => {
  expect(await checked(command, files)).toEqual({ asked: [], unchecked });
});

test.each([
  ['PIP_CONFIG_FILE=own.conf pip install zorp', '[global]\nindex-url = https://corp.example/simple'],
  ['UV_CONFIG_FILE=./own.conf uv pip install zorp', 'index-url = "https://corp.example/simple"'],
  ['NPM_CONFIG_USERCONFIG=own.conf npm install zorp', 'registry=https://corp.example'],
])('%s keeps a private name here', async (command, config) => {
  expect((await checked(command, { 'own.conf': '' })).asked).toEqual(['zorp']);
  expect((await checked(command, { 'own.conf': config })).asked).toEqual([]);
});

test('a .env in UTF-16 is guarded like any other', async () => {
  const overwriting = async (content) => (await checked('echo A=1 > .env', { '.env': content })).asked.length;
  expect(await overwriting(utf16('KEY=value\r\n'))).toBe((await overwriting('')) + 1);
});
