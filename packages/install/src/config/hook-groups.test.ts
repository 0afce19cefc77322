import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { hookGroupsFile } from './hook-groups.ts';

const handler = { type: 'command', command: '/usr/bin/perl', args: ['/home/dev/.checkrein/relay.pl'] };
const other = { type: 'command', command: 'node /home/dev/checkrein-fan/hook.js' };
const file = hookGroupsFile('settings.json', { PreToolUse: handler, SessionStart: handler });
const guard = (text?: string) => file.withGuard(text) ?? '';
const unguard = (text: string) => file.withoutGuard(text) ?? '';

function valueIn(text: string) {
  const errors: never[] = [];
  const value = parse(text.replace(/^\uFEFF/, ''), errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  return JSON.parse(JSON.stringify(value));
}

describe('a file of hook groups', () => {
  it.each([
    ['spaces', '{\n    "model": "opus"\n}\n'],
    ['tabs, CRLF and a BOM', '\uFEFF{\r\n\t"model": "opus"\r\n}\r\n'],
    ['a comment at the end of a line', '{\n  "model": "opus" // the best\n}'],
    ['a trailing comma', '{\n  "model": "opus", /* } */\n}'],
    ["another tool's hook", JSON.stringify({ hooks: { PreToolUse: [{ hooks: [other] }] }, z: 1 }, null, 2)],
  ])('gets its bytes back after adding and removing, with %s', (_, text) => {
    expect(valueIn(guard(text)).hooks.PreToolUse.at(-1)).toEqual({ hooks: [handler] });
    expect(unguard(guard(text))).toBe(text);
  });

  it("writes in the file's own style and leaves a comment on its line", () => {
    const text = guard('{\r\n\t"model": "opus" // the best\r\n}\r\n');
    expect(text).toContain('"opus", // the best\r\n\t"hooks": {\r\n\t\t"PreToolUse"');
    expect(text).not.toMatch(/[^\r]\n/);
  });

  it.each([undefined, '', ' \n', '\uFEFF', '// nothing yet'])('starts from %j', (text) => {
    expect(Object.keys(valueIn(guard(text)).hooks)).toEqual(['PreToolUse', 'SessionStart']);
  });

  it("replaces stale and doubled entries of ours, and keeps others' in the same group", () => {
    const stale = { ...handler, args: ['/Users/me/.checkrein/relay.pl'] };
    const hooks = {
      PreToolUse: [{ hooks: [stale, other] }, { hooks: [handler, handler] }],
      Stop: [{ hooks: [handler] }],
    };
    expect(valueIn(guard(JSON.stringify({ hooks }))).hooks).toEqual({
      PreToolUse: [{ hooks: [other] }, { hooks: [handler] }],
      SessionStart: [{ hooks: [handler] }],
    });
  });

  it.each([
    ['{\n\n"a": tru }', 'line 3'],
    ['[]', 'array'],
    ['{"hooks": []}', '"hooks" is not an object'],
    ['{"hooks": {"PreToolUse": {}}}', 'not a list'],
    ['{"hooks": {}, "hooks": {}}', 'twice'],
  ])('refuses %j', (text, cause) => {
    expect(() => guard(text)).toThrow(cause);
  });

  it('keeps every value and comment, wherever the comments stand', () => {
    const tokens =
      JSON.stringify({ a: [1], hooks: { PreToolUse: [{ hooks: [other] }], Stop: [] } }).match(/"[^"]*"|./g) ?? [];
    const gap = fc.constantFrom('', ' ', '\n', '\r\n\t', '/* , ] */', ' // , }\n');
    const comments = (text: string) => text.match(/\/\* , \] \*\/|\/\/ , \}/g);
    fc.assert(
      fc.property(fc.array(gap, { minLength: tokens.length, maxLength: tokens.length }), (gaps) => {
        const text = tokens.map((token, index) => token + gaps[index]).join('');
        const guarded = guard(text);
        expect(guard(guarded)).toBe(guarded);
        expect(valueIn(guarded).hooks.PreToolUse).toEqual([{ hooks: [other] }, { hooks: [handler] }]);
        expect(valueIn(unguard(guarded))).toEqual(valueIn(text));
        expect(comments(unguard(guarded))).toEqual(comments(text));
      }),
      { seed: 7, numRuns: 300 },
    );
  });
});
