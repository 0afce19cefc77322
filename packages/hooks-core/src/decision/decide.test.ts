import { describe, expect, it, vi } from 'vitest';
import { compileLayer } from '../policy/compile-layer.ts';
import { assumedWorld } from '../world/assumed-world.ts';
import { decide } from './decide.ts';

vi.mock('../rules/seatbelt.ts', () => {
  const about = { reason: 'Because.', instead: 'Do not.' };
  return {
    SEATBELT_RULES: [
      { ...about, id: 'deletes', decision: 'ask', highRisk: true, on: ['delete'], match: ({ target }) => target.path },
      { ...about, id: 'signals', decision: 'deny', on: ['signal'], match: () => 'all' },
      { ...about, id: 'doubts', decision: 'ask', on: ['unanalysed'], match: ({ why }) => why },
      { ...about, id: 'throws', decision: 'ask', on: ['fetch'], match: () => JSON.parse('{') },
    ],
  };
});

const site = { place: 'local' };
const world = assumedWorld({ cwd: '/h/p', home: '/h' });
const deletion = (path: string, zone = 'home') => ({ kind: 'delete', target: { path, zone }, recursive: true, site });
const run = (program: string, ...args: string[]) => ({ kind: 'run', program, args, site });
const signal = { kind: 'signal', target: '-1', broad: true, site };
const user = (document) => compileLayer(document, { name: 'user', trusted: true });
const project = (document, trusted = false) => compileLayer(document, { name: 'project', trusted });
const verdict = (effects, ...policy) => decide({ tool: 'Bash' }, effects, { world, policy }).verdict;
const set = (setting: string) => ({ rules: { deletes: setting } });

it('puts the strictest finding first and folds repeats', () => {
  expect(verdict([run('rm', '/h/a'), deletion('/h/a'), deletion('/h/a'), signal])).toMatchObject({
    decision: 'deny',
    findings: [
      { rule: 'signals', floor: true },
      { rule: 'deletes', highRisk: true, layer: 'built-in', path: '/h/a', command: 'rm /h/a' },
    ],
  });
});

it('keeps the floor among thousands of findings', () => {
  const { findings } = verdict([...Array.from({ length: 5000 }, (_, at) => deletion(`/h/${at}`)), signal]);
  expect([findings.length, findings[0].rule]).toEqual([50, 'signals']);
});

it('asks when a rule throws, whatever the policy', () => {
  expect(verdict([{ kind: 'fetch', url: 'a', site }], user({ mode: 'observe' })).decision).toBe('ask');
});

it('counts only definite findings in a followed script', () => {
  const doubtful = [
    deletion('/\uFDD0', 'unknown'),
    { kind: 'unanalysed', why: 'odd', site },
    { kind: 'dynamic', syntax: ';', site },
  ];
  const inScript = (effects) => effects.map((effect) => ({ ...effect, script: 'a.sh' }));
  const strict = user({ shell: { dynamic: 'deny' } });
  expect(verdict(doubtful, strict).findings).toHaveLength(3);
  expect(verdict(inScript([...doubtful, deletion('/h/a')]), strict).findings).toMatchObject([
    { script: 'a.sh', path: '/h/a' },
  ]);
});

describe('layers', () => {
  it.each([
    ['the user lowers', [user(set('warn'))], 'warn', 'user'],
    ['an untrusted project cannot lower', [project(set('allow'))], 'ask', 'built-in'],
    ['an untrusted project cannot observe', [project({ mode: 'observe' })], 'ask', 'built-in'],
    [
      'an untrusted project cannot except',
      [project({ exceptions: [{ rule: 'deletes', paths: '/' }] })],
      'ask',
      'built-in',
    ],
    ['an untrusted project tightens', [user(set('allow')), project(set('deny'))], 'deny', 'project'],
    ['a trusted project lowers', [project(set('warn'), true)], 'warn', 'project'],
    ["a trusted project cannot undo the user's", [user(set('deny')), project(set('allow'), true)], 'deny', 'user'],
    ['an observed rule is recorded', [user(set('observe'))], 'allow', 'user'],
  ])('%s', (_, policy, decision, layer) => {
    expect(verdict([deletion('/h/a')], ...policy)).toMatchObject({ decision, findings: [{ layer }] });
  });

  it('keeps floors and the denylist in observe mode', () => {
    const observing = user({ mode: 'observe', denylist: 'make*', rules: { signals: 'allow' } });
    expect(verdict([signal, run('make'), deletion('/h/a')], observing).findings).toMatchObject([
      { rule: 'signals', decision: 'deny' },
      { rule: 'denylist', decision: 'deny', floor: true },
      { rule: 'deletes', decision: 'ask', observed: true },
    ]);
  });
});

describe('exceptions', () => {
  it('lift a rule for the named paths alone', () => {
    const policy = user({ exceptions: [{ rule: 'deletes', paths: '~/scratch' }] });
    const effects = [deletion('/h/scratch/a'), deletion('/h/b'), deletion('/h/scratch/\uFDD0')];
    expect(verdict(effects, policy).findings.map(({ subject }) => subject)).toEqual(['/h/b', '/h/scratch/\uFDD0']);
  });

  it('lift a rule for the named command alone', () => {
    const policy = user({ exceptions: [{ rule: 'deletes', commands: 'tidy *' }] });
    const effects = [run('tidy', 'a'), deletion('/h/a'), run('rm', 'a'), deletion('/h/a')];
    expect(verdict(effects, policy).findings).toMatchObject([{ command: 'rm a' }]);
  });
});
