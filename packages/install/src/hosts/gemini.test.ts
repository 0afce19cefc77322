import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { writeText } from '../config/text-file.ts';
import { gemini } from './gemini.ts';
import { qwen } from './qwen.ts';

const HOSTS = { gemini, qwen };
const ENABLEMENT = '.gemini/extensions/extension-enablement.json';
const overrides = (...rules) => JSON.stringify({ checkrein: { overrides: rules } });

function problemsWith(id, path, text) {
  const home = mkdtempSync(join(tmpdir(), 'switches-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  writeText(join(home, path), text.replaceAll('~', home));
  const site = { home, cwd: join(home, 'project'), env: {} };
  const folder = HOSTS[id].configFolder(site);
  return HOSTS[id].offSwitches({ scope: 'user', folder, userFolder: folder }, site);
}

it.each([
  ['gemini', 'project/.gemini/settings.json', '// off\n{"hooksConfig":{"enabled":false}}', 'hooksConfig.enabled'],
  ['gemini', '.gemini/settings.json', '{"hooksConfig":{"disabled":["checkrein"]}}', 'hooksConfig.disabled'],
  ['gemini', ENABLEMENT, overrides('!~/*'), 'extensions enable'],
  ['qwen', 'project/.qwen/settings.json', '{"disableAllHooks":true}', 'disableAllHooks'],
])('%s reports %s with %s', (id, path, text, cause) => {
  expect(problemsWith(id, path, text)).toEqual([expect.stringContaining(cause)]);
});

it.each([
  ['gemini', '.gemini/settings.json', '{"hooksConfig":{"disabled":["linter"]}}'],
  ['gemini', ENABLEMENT, overrides('!~/*', '~/project/*')],
  ['gemini', ENABLEMENT, overrides('!~/proj/*')],
  ['qwen', '.qwen/settings.json', '{"disableAllHooks":false}'],
])('%s has nothing against %s with %s', (id, path, text) => {
  expect(problemsWith(id, path, text)).toEqual([]);
});
