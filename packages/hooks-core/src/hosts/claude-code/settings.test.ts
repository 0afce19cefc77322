import { expect, it } from 'vitest';
import { weakening } from '../weakening.ts';
import { readClaudeSettings } from './settings.ts';

const OURS = { type: 'command', command: '/usr/bin/perl', args: ['/home/dev/.checkrein/relay.pl'], onFailure: 'block' };
const THEIRS = { hooks: [{ type: 'command', command: 'lint' }] };
const guarded = (more = {}, group = {}) => ({ hooks: { PreToolUse: [THEIRS, { hooks: [OURS], ...group }] }, ...more });
const read = (file) => readClaudeSettings(typeof file === 'object' ? JSON.stringify(file) : file);
const change = (before, after) => weakening(read(before), read(after));

it.each([
  ['all hooks off', guarded({ disableAllHooks: true }), 'disableAllHooks'],
  ['managed hooks only', guarded({ allowManagedHooksOnly: true }), 'allowManagedHooksOnly'],
  ['a preloaded library', guarded({ env: { LD_PRELOAD: '/x.so' } }), 'LD_PRELOAD'],
  ['our entry removed', { hooks: { PreToolUse: [THEIRS] } }, 'removed or altered'],
  ['our entry moved to another event', { hooks: { Stop: [{ hooks: [OURS] }] } }, 'PreToolUse'],
  ['a narrower matcher', guarded({}, { matcher: 'Read' }), 'removed or altered'],
  ['our entry made asynchronous', guarded({}, { hooks: [{ ...OURS, async: true }] }), 'removed or altered'],
  ['other arguments', guarded({}, { hooks: [{ ...OURS, args: [...OURS.args, 'x'] }] }), 'removed or altered'],
  ['a wrongly typed setting', guarded({ model: 5 }), '"model"'],
  ['a file cut short', '{"hooks":', 'not a valid JSON'],
  ['an emptied file', '', 'removed'],
  ['a deleted file', undefined, 'removed'],
])('names %s', (_, after, how) => {
  expect(change(guarded(), after)).toContain(how);
});

it.each([
  ['a new setting', guarded({ model: 'opus', env: { DEBUG: '1' }, disableAllHooks: false })],
  ["another tool's hook removed", { hooks: { PreToolUse: [{ hooks: [OURS] }] } }],
  ['a matcher for everything', guarded({}, { matcher: '*' })],
  ['keys in another order', guarded({}, { hooks: [Object.fromEntries(Object.entries(OURS).reverse())] })],
  ['a BOM and CRLF', `\uFEFF${JSON.stringify(guarded(), null, '\t').replaceAll('\n', '\r\n')}`],
])('passes %s', (_, after) => {
  expect(change(guarded(), after)).toBeUndefined();
});

it('passes a broken file that never held our hook, and a variable that was there before', () => {
  expect(change({ model: 'opus' }, '{')).toBeUndefined();
  expect(change({ env: { LD_PRELOAD: 'a' } }, { env: { LD_PRELOAD: 'a' }, model: 'opus' })).toBeUndefined();
});

it('names a switch in a file that it has never seen', () => {
  expect(weakening(undefined, read({ disableAllHooks: true }))).toContain('disableAllHooks');
});
