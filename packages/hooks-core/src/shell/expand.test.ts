import { expect, it } from 'vitest';
import { judge } from '../decision/judge.ts';
import { display, Unknown } from '../effects/value.ts';
import { assumedWorld } from '../world/assumed-world.ts';

const place = { cwd: '/home/dev/project', home: '/home/dev' };
const judged = (action) =>
  judge({ agent: '', session: '', tool: '', ...place, action }, { world: assumedWorld(place) });

// The words are those of bash 5.2, or unknown.
it.each([
  ['echo "" a', ['', 'a']],
  ['echo $H{OME,OME/x}', ['/home/dev', '/home/dev/x']],
  ['e=; echo ${e:-"a b" c}', ['a b', 'c']],
  ['e=; echo "${e:-\\. *}"', ['\\. *']],
  ['r=(); set --; echo ${r[@]-a} ${1-b} ${2+c}', ['a', 'b']],
  ['r=(a b); IFS=:; echo "${r[*]}"', ['a:b']],
  ["v=':a : :b'; IFS=' :'; echo $v", ['', 'a', '', 'b']],
  ['r=(a b c); set -- x y z; echo ${r[@]:1:1} ${@: -1} ${@:2:1}', ['b', 'z', 'y']],
  ['v=ab; echo "${v: -9}"', ['']],
  ['v=a.b.c; p=\'*.\'; echo ${v##$p} ${v##"$p"}', ['c', 'a.b.c']],
  ['set --; echo ${1/#/a}', []],
  ["r=('' :a); IFS=' :'; echo ${r[@]}", ['', 'a', display(Unknown.output)]],
  ['e=; v=ab; echo ${v/%${e:-"*"}/X} ${v/%${e:-*}/X}', ['ab', 'X']],
  ['set -- a b; IFS=,; v=$*; w=$@; echo "$v" "$w"', ['a,b', 'a b']],
  ["r=('a : b'); v='a b'; IFS=' :'; echo \"${v/${r[@]: -1}}\"", [display(Unknown.output)]],
  ["v=; r=(a:b c); IFS=' :'; echo ${v:-${r[@]}}", ['a', 'b', 'c']],
  ['v=; r=(a:b c); IFS=:; echo ${v:-"${r[@]}"} ${v:-${r[*]}}', ['a:b', 'c', 'a', 'b', 'c']],
])('%s', (command, words) => {
  expect(
    judged({ kind: 'shell', command })
      .effects.findLast(({ kind }) => kind === 'run')
      .args.map(display),
  ).toEqual(words);
});

// Bash 5.2 makes the one word "a b" of these, and dash two.
it.each(['${v:-${r[@]}}', '${r:+$@}', '${v:-${r[@]:0}}'])('does not claim to know how IFS=: splits %s', (word) => {
  const { effects } = judged({ kind: 'shell', command: `v=; r=(a b); set -- a b; IFS=:; echo ${word}` });
  expect(effects.findLast(({ kind }) => kind === 'run').args).toEqual(['a', 'b', Unknown.output]);
});

it.each(['rm -rf $H{OME,OME}', 'set --; rm -rf ${1-~}', 'r=(x ~ y); rm -rf "${r[@]:1:1}"'])('denies %s', (command) => {
  expect(judged({ kind: 'shell', command }).verdict.decision).toBe('deny');
});
