import { analyse, analyseWith } from '../call/analyse.ts';
import type { Effect } from '../effects/effect.ts';
import { fromText, Unknown } from '../effects/value.ts';
import { runJavaScript } from '../languages/javascript/run-javascript.ts';
import { runPython } from '../languages/python/run-python.ts';
import { runScript } from '../languages/scripts/run-script.ts';
import { downloadsRunBy } from '../programs/powershell.ts';
import { assumedWorld } from '../world/assumed-world.ts';
import type { Snippet } from './snippets.ts';

const CWD = '/home/user/project';
/** A skill is judged alike on every machine. */
export const ANY_MACHINE = assumedWorld({ home: '/home/user', cwd: CWD });

const ARGUMENTS = [Unknown.variable, Unknown.variable, Unknown.variable];
const CALL = { agent: '', session: '', cwd: CWD, tool: 'shell' };

/** An effect, and its offset in the snippet. */
export type Located = [effect: Effect, offset: number];

const ofShell = (command: string, from = 0): Located[] =>
  analyse({ ...CALL, action: { kind: 'shell', command } }, ANY_MACHINE).map((effect) => [
    effect,
    from + (effect.span?.start ?? 0),
  ]);

const DEFINITION = /^[ \t]*(?:function[ \t]+([\w-]+)|([\w-]+)[ \t]*\(\))/gm;

/** Another file may call the functions that this one does not. */
function withEveryFunction(code: string): string {
  const names = [...code.matchAll(DEFINITION)].map(([, keyworded, plain]) => keyworded ?? plain ?? '');
  const mentions = new Map(names.map((name) => [name, 0]));
  for (const [word] of names.length > 0 ? code.matchAll(/[\w-]+/g) : [])
    if (mentions.has(word)) mentions.set(word, (mentions.get(word) ?? 0) + 1);
  return [code, ...names.filter((name) => mentions.get(name) === 1).map((name) => `${name} "$1" "$2"`)].join('\n');
}

/** A shell runs the lines before a syntax error, and an agent picks the commands out of a transcript. */
function ofShellByLine(code: string): Located[] {
  const whole = ofShell(withEveryFunction(code));
  if (!code.trim().includes('\n') || !whole.some(([{ kind }]) => kind === 'unanalysed')) return whole;
  const lines = [...code.matchAll(/(?:\\\n|[^\n])+/g)].flatMap((line) => ofShell(line[0], line.index));
  return [...whole, ...lines.filter(([{ kind }]) => kind !== 'unanalysed')];
}

const MAX_DOWNLOADS = 20;

const ofUnread = (code: string): Located[] =>
  [...downloadsRunBy(code)]
    .slice(0, MAX_DOWNLOADS)
    .flatMap(({ url, offset }) =>
      analyseWith(CWD, ANY_MACHINE, (run) => void run.shell(run.fetch(fromText(url)))).map(
        (effect): Located => [effect, offset],
      ),
    );

/** What the code would do, with any arguments and in any of its functions. */
export function effectsOf({ language, code }: Snippet, path: string): Located[] {
  if (language === 'shell') return ofShellByLine(code);
  if (language === 'unread') return ofUnread(code);
  const argv = [`${CWD}/skill/${fromText(path)}`, ...ARGUMENTS];
  const offsets: number[] = [];
  const effects = analyseWith(CWD, ANY_MACHINE, (run, found) => {
    const afterCall = (offset: number) => {
      while (offsets.length < found.length) offsets.push(offset);
    };
    if (language === 'python') runPython(run, fromText(code), argv, afterCall);
    else if (language === 'javascript') runJavaScript(run, fromText(code), argv, afterCall);
    else runScript(run, language, fromText(code), argv);
  });
  return effects.map((effect, at) => [effect, offsets[at] ?? 0]);
}
