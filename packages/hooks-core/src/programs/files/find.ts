import { asPattern, Unknown, type Value, Wildcard, withoutWildcards } from '../../effects/value.ts';
import { absolute } from '../../paths/locate.ts';
import { parentFolder } from '../../paths/posix-path.ts';
import type { Catalog, Invocation } from '../program.ts';

/** One way in which a file can get through the tests so far. */
interface Selection {
  name?: Value;
  path?: Value;
  /** Another test, such as age or size, leaves out some files. */
  narrowed?: boolean;
}

const NARROWS = /^-(?:[amcB](?:time|min|newer)|newer\w*|size|user|group|uid|gid|perm|links|inum|samefile|i?lname)$/;
const TAKES_VALUE = /^-(?:type|fstype|regextype|mindepth|maxdepth)$/;
const MOST_SELECTIONS = 64;

/** Walks a find expression and hands each action the patterns of the files that can reach it. */
class Expression {
  acted = false;
  private at = 0;

  constructor(
    private readonly run: Invocation,
    private readonly roots: readonly Value[],
    private readonly words: readonly Value[],
  ) {}

  alternatives(reaching: readonly Selection[]): Selection[] {
    const passed: Selection[] = [];
    let current = reaching;
    while (this.at < this.words.length) {
      const word = this.words[this.at++] as Value;
      if (word === ')') break;
      if (word === '-o' || word === '-or' || word === ',') {
        passed.push(...current);
        current = reaching;
      } else current = this.primary(word, current);
    }
    passed.push(...current);
    return passed.length > MOST_SELECTIONS ? [{}] : passed;
  }

  patterns(selections: readonly Selection[]): Value[] {
    const maxDepth = this.words[this.words.indexOf('-maxdepth') + 1 || this.words.length];
    const paths = selections.flatMap(({ name, path, narrowed }) =>
      this.roots.map((root) => {
        const last = name ?? (narrowed ? Unknown.name : Wildcard.star);
        if (maxDepth === '0') return root;
        if (path === undefined) return maxDepth === '1' ? `${root}/${last}` : `${root}/${Wildcard.deep}/${last}`;
        const anchored = path.startsWith(Wildcard.star) ? `${root}/${Wildcard.deep}/${path.replace(/^.\//, '')}` : path;
        return name === undefined ? anchored : `${parentFolder(anchored)}/${Wildcard.deep}/${name}`;
      }),
    );
    return [...new Set(paths)];
  }

  private primary(word: Value, reaching: readonly Selection[]): readonly Selection[] {
    this.run.spend(1 + reaching.length);
    const add = (test: Selection) => reaching.map((selection) => ({ ...selection, ...test }));
    if (word === '(') return this.alternatives(reaching);
    if (word === '!' || word === '-not') {
      this.primary(this.value(), reaching);
      return reaching;
    }
    if (word === '-name' || word === '-iname') return add({ name: asPattern(this.value()) });
    if (/^-i?(?:path|wholename)$/.test(word)) return add({ path: asPattern(this.value()) });
    if (word === '-regex' || word === '-iregex') return this.endings(this.value()).flatMap(add);
    if (NARROWS.test(word)) return this.value() ? add({ narrowed: true }) : reaching;
    // Nothing is lost with an empty file or folder.
    if (word === '-empty') return [];
    // Nor with a dangling link.
    if (word === '-xtype') return this.value() === 'l' ? [] : reaching;
    if (TAKES_VALUE.test(word)) return this.value() === 'l' ? add({ narrowed: true }) : reaching;
    this.act(word, reaching);
    return reaching;
  }

  private value(): Value {
    return this.words[this.at++] ?? '';
  }

  /** A regular expression that only lists extensions is as good as a name. */
  private endings(regex: Value): Selection[] {
    const list = /^\.\*\\\.\\?\(?([\w|\\]+?)\\?\)?\$?$/.exec(withoutWildcards(regex))?.[1];
    return list?.split(/\\?\|/).map((ending) => ({ name: `${Wildcard.star}.${ending}` })) ?? [{ narrowed: true }];
  }

  private act(word: Value, reaching: readonly Selection[]): void {
    const { run } = this;
    if (!/^-(?:delete|f?print[0f]?|f?ls|exec|execdir|ok|okdir)$/.test(word)) return;
    this.acted = true;
    const paths = this.patterns(reaching);
    if (word === '-delete') for (const path of paths) run.delete(path, { recursive: true });
    else if (word.startsWith('-f')) run.write(this.value());
    else if (word === '-printf') run.print(this.value() && Unknown.output);
    else if (word.startsWith('-print') || word === '-ls') printLines(run, paths);
    else {
      const command: Value[] = [];
      for (let next = this.value(); next !== ';' && next !== '+' && this.at <= this.words.length; next = this.value())
        command.push(next);
      if (!word.endsWith('dir')) execute(run, command, paths);
      else for (const path of paths) execute(run.from(parentFolder(path)), command, [absolute(run.cwd, path)]);
    }
  }
}

function printLines(run: Invocation, paths: readonly Value[]): void {
  for (const path of paths) run.print(`${path}\n`);
}

function execute(run: Invocation, command: readonly Value[], paths: readonly Value[]): void {
  for (const path of paths) run.print(run.exec(command.map((word) => word.replaceAll('{}', () => path))));
}

function find(run: Invocation): void {
  const args = run.args.slice(
    Math.max(
      run.args.findIndex((arg) => !/^-(?:[HLPEXsx]+|O\d|-)$/.test(arg)),
      0,
    ),
  );
  const start = args.findIndex((arg) => /^(?:-.|[(!]$)/.test(arg));
  const roots = args.slice(0, start < 0 ? undefined : start);
  const expression = new Expression(run, roots.length > 0 ? roots : ['.'], start < 0 ? [] : args.slice(start));
  const found = expression.alternatives([{}]);
  if (!expression.acted) printLines(run, expression.patterns(found));
}

function fd(run: Invocation): void {
  const [pattern = '', ...folders] = run.operands;
  const word = /^(\^?)((?:[\w-]|\\\.)+|\.[\w-]+)(\$?)$/.exec(pattern);
  const fromRegex = word ? `${word[1] ? '' : '*'}${word[2]?.replaceAll('\\', '')}${word[3] ? '' : '*'}` : '*';
  const extensions = run.values('-e').map((extension) => `*.${extension}`);
  const names = extensions.length > 0 ? extensions : [run.has('-g') ? pattern : fromRegex];
  const start = run.args.findIndex((arg) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(arg));
  const command = start < 0 ? [] : run.args.slice(start + 1);
  const commandWords = new Set(command);
  const roots = folders.filter((folder) => !commandWords.has(folder));
  const paths = (roots.length > 0 ? roots : ['.']).flatMap((root) =>
    names.map((name) => `${root}/${Wildcard.deep}/${asPattern(name)}`),
  );
  if (start < 0) printLines(run, paths);
  else execute(run, command.some((part) => part.includes('{}')) ? command : [...command, '{}'], paths);
}

export const FIND_PROGRAMS: Catalog = {
  'find|gfind|bfs': { singleDash: true, optionsFirst: true, model: find },
  'fd|fdfind': {
    options: '-e,--extension= -t,--type= -d,--max-depth= -E,--exclude= -g,--glob -x,--exec,-X,--exec-batch=',
    model: fd,
  },
};
