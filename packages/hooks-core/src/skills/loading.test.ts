import { expect, it } from 'vitest';
import { assumedWorld } from '../world/assumed-world.ts';
import { loadedBy } from './loading.ts';
import { mayLoadSkill } from './may-load.ts';

const cwd = '/home/dev/project';
const world = assumedWorld({ cwd, home: '/home/dev' });
const call = (tool: string, action: object) => ({ kind: 'pre-tool', call: { cwd, tool, action } });
const tool = (name: string, input: object) => call(name, { kind: 'other', input });
const shell = (command: string) => call('Bash', { kind: 'shell', command });
const prompt = (text: string) => ({ kind: 'prompt', text });

it.each([
  ['claude-code', tool('Skill', { skill: 'tools:pdf' }), ['tools:pdf']],
  ['claude-code', prompt('/pdf in.pdf'), ['pdf']],
  ['claude-code', prompt('/etc/hosts costs $five'), []],
  ['claude-code', shell('cat .claude/skills/pdf/SKILL.md'), []],
  ['gemini', tool('activate_skill', { name: 'pdf' }), ['pdf']],
  ['opencode', tool('skill', { id: 'pdf' }), ['pdf']],
  ['codex', prompt('Use $pdf, then $csv.'), ['pdf', 'csv']],
  ['codex', shell("cd ~/.agents && sed -n '1,99p' skills/pdf/SKILL.md"), ['/home/dev/.agents/skills/pdf/SKILL.md']],
  ['codex', shell('git commit -m "Edit SKILL.md"'), []],
])('on %s, %j loads %j', (host, event, expected) => {
  const { names, manifests } = loadedBy(event, host, world);
  expect([...names, ...manifests]).toEqual(expected);
  expect(mayLoadSkill(event)).toBe(true);
});

it('spares everyday calls and messages a closer look', () => {
  expect([shell('npm test'), tool('Glob', {}), prompt('Print $HOME')].filter(mayLoadSkill)).toEqual([]);
});
