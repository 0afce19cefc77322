import { expect, it } from 'vitest';
import { exampleWorld, HOME, PROJECT } from '../../test/example-world.ts';
import { judge } from '../decision/judge.ts';
import { copilot } from './copilot/codec.ts';
import { PayloadError } from './payload.ts';
import { search } from './tool-shapes.ts';

it.each([
  [{}, 'allow'],
  [{ glob: '*.ts' }, 'allow'],
  [{ path: 'src', glob: 'package.json' }, 'allow'],
  [{ glob: '**/.env*' }, 'ask'],
  [{ path: HOME }, 'ask'],
  [{ path: `${HOME}/.ssh` }, 'ask'],
  // A filter matches at any depth, and a file that is named outright is searched whatever the filter.
  [{ path: HOME, glob: 'credentials' }, 'ask'],
  [{ path: '~', glob: '*.json' }, 'ask'],
  [{ path: '/', glob: '**/id_*' }, 'ask'],
  [{ path: '.env', glob: '*.ts' }, 'ask'],
])('a search with %j gets %s', (input, decision) => {
  const call = { agent: 'a', session: 's', cwd: PROJECT, tool: 'Grep', action: search('path', 'glob')(input, PROJECT) };
  expect(judge(call, { world: exampleWorld() }).verdict.decision).toBe(decision);
});

it('names the cause when arguments that serve as a call id nest too deeply', () => {
  const toolArgs = JSON.parse(`${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`);
  expect(() => copilot.decode({ sessionId: 's', cwd: PROJECT, toolName: 'new', toolArgs })).toThrow(PayloadError);
});
