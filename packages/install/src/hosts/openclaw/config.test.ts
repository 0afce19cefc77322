import { evaluate, parse } from '@humanwhocodes/momoa';
import { expect, it } from 'vitest';
import { configFile } from './config.ts';

const file = configFile({ folder: '/home/dev/.openclaw' });
const readBack = (text) => evaluate(parse(text, { mode: 'json5' }));
const ENABLED = { checkrein: { enabled: true } };

it.each([
  ["{\n  port: 0x10, // mine\n  name: 'it\\'s',\n}\n", { entries: ENABLED }],
  [
    "{\n  plugins: {\n    allow: [\n      'voice'\n    ]\n  }\n}\n",
    { allow: ['voice', 'checkrein'], entries: ENABLED },
  ],
  [
    '{\n  plugins: {\n    allow: [],\n    entries: {\n      voice: {},\n    },\n  },\n}\n',
    { allow: [], entries: { voice: {}, ...ENABLED } },
  ],
])('enables the plugin in JSON5, and takes that back: %j', (text, plugins) => {
  const guarded = file.withGuard(text);
  expect(readBack(guarded)).toEqual({ ...readBack(text), plugins });
  expect(file.withGuard(guarded)).toBe(guarded);
  expect(file.withoutGuard(guarded)).toBe(text);
});

it('enables a plugin that was disabled', () => {
  const text = '{ plugins: { entries: { checkrein: { enabled: false } } } }';
  expect(file.withGuard(text)).toBe(text.replace('false', 'true'));
});
