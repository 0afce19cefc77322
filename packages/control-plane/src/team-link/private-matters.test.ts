import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tempState } from '../../test/temp-state.ts';
import { whyPrivate } from './private-matters.ts';

const HOME = '/home/dev';
const stays = (cwd: string, input: string) =>
  !!whyPrivate([`${HOME}/work/Café notes`], HOME, { session: 's', folders: [cwd], said: { deep: [input] } });

it.each([
  [`${HOME}/work/Café notes/2024`, 'ls'],
  [`${HOME}/work/app`, 'cat "../Café notes/a"'],
  [`${HOME}/work/app`, 'cat ~/work/Café\\ notes/a'],
  [`${HOME}/work/app`, 'cd ..\ncat ./CAFE\u0301\\ NOTES/a'],
  ['/tmp', "tar c $HOME/work//./'Café notes'"],
  ['', `${HOME}/work/Café notes`],
  ['/tmp', 'cd ~/work && cat Café\\ notes/a'],
  ['/tmp', 'git -C /home/dev/work/ add "Café notes"'],
  ['/tmp', `file://${HOME}/work/Caf%C3%A9%20notes/a?100%`],
  ['/tmp', JSON.stringify({ script: `ls ${HOME}/work/Café notes\nls` })],
])('keeps a call in %j that says %j', (cwd, input) => expect(stays(cwd, input)).toBe(true));

it.each([
  [`${HOME}/work`, 'ls'],
  ['/tmp', 'cat ~/work/app/Café\\ notes'],
  [`${HOME}/work/Café notes-public`, 'ls'],
  [`${HOME}/work/app`, 'cat ../Café\\ notes2/a notes'],
])('lets go a call in %j that says %j', (cwd, input) => expect(stays(cwd, input)).toBe(false));

it('knows the folder through a link, and an incognito session anywhere', () => {
  const { home } = tempState();
  mkdirSync(join(home, 'diary'));
  symlinkSync('diary', join(home, 'link'));
  expect(
    whyPrivate([join(home, 'diary')], home, { session: 's', folders: [join(home, 'link')], said: '' }),
  ).toBeDefined();
  expect(whyPrivate([], home, { session: 'incognito_1', folders: [], said: '' })).toContain('incognito');
});
