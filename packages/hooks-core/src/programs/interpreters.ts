import { derivedFrom, hasUnknown, originsOf, Unknown, type Value } from '../effects/value.ts';
import { runAwk } from '../languages/awk.ts';
import { fishAsPosix } from '../languages/fish.ts';
import { runJavaScript } from '../languages/javascript/run-javascript.ts';
import { runPython } from '../languages/python/run-python.ts';
import { runScript, type ScriptLanguage } from '../languages/scripts/run-script.ts';
import { baseName } from '../paths/posix-path.ts';
import { commandInput, INTERACTIVE } from './consoles.ts';
import { isGuardEntry } from './guard/checkrein.ts';
import { noteGuardSearch } from './guard/guard-process.ts';
import { DENO_TASK } from './packages/task-files.ts';
import { downloadsRunBy } from './powershell.ts';
import type { Catalog, Command, Invocation } from './program.ts';
import { assignments, PUBLISHES, valued } from './verbs.ts';

type Analyser = (run: Invocation, code: Value, argv: readonly Value[]) => void;

/** Scripts that only start a framework's command line, which has a description of its own. */
const ENTRY_SCRIPT = /(?:^|\/)(?:manage\.py|artisan|ace|bin\/(?:console|rails|rake)|(?:\.bin|vendor\/bin)\/[\w.-]+)$/;
const PACKAGE_SCRIPT = /(?:^|\/)node_modules\/(?:@[^/]+\/)?([^/.][^/]*)\//;
const PYTHON_CONSOLES = /^(?:code|asyncio)$/;
const URL = /^https?:\/\//;

const script =
  (language: ScriptLanguage): Analyser =>
  (run, code, argv) =>
    runScript(run, language, code, argv);

/** Runs the inline code if there is any, or else the script that the first operand names, or else the input. */
function interpret(run: Invocation, analyse: Analyser, inline: readonly Value[], operands = run.operands): void {
  const [path = '-', ...args] = operands;
  const program = ENTRY_SCRIPT.test(path) ? baseName(path) : PACKAGE_SCRIPT.exec(path)?.[1];
  if (inline.length > 0) analyse(run, inline.join('\n'), ['-', ...operands]);
  else if (path === '-' || path === '/dev/stdin') {
    if (commandInput(run) !== undefined) run.load('/dev/stdin', (code) => analyse(run, code, ['-', ...args]));
  } else if (URL.test(path)) analyse(run, run.fetch(path), operands);
  else if (isGuardEntry(run, path)) run.print(run.exec(['checkrein', ...args]));
  else if (program) run.print(run.exec([program, ...args]));
  else {
    if (baseName(path) === 'setup.py' && args.includes('upload')) run.perform('publish');
    run.load(path, (code) => analyse(run, code, operands));
    run.print(Unknown.output);
  }
}

const python: Command = {
  model(run) {
    // Whatever follows `-c` or `-m` belongs to the code, options included, so these are read by hand.
    for (let at = 0; at < run.args.length; at++) {
      const arg = run.args[at] ?? '';
      if (arg === '-' || !arg.startsWith('-')) return interpret(run, runPython, [], run.args.slice(at));
      if (/^-[a-bd-ln-zA-VYZ]*i/.test(arg)) commandInput(run);
      const [, letter, attached] = /^-[a-zA-Z]*?([cmWX])(.*)$/s.exec(arg) ?? [];
      const value = letter ? attached || (run.args[++at] ?? '') : '';
      if (letter === 'c') return interpret(run, runPython, [value], run.args.slice(at + 1));
      if (letter === 'm' && PYTHON_CONSOLES.test(value)) commandInput(run);
      if (letter === 'm') return run.print(run.exec([value, ...run.args.slice(at + 1)]));
    }
    if (!run.has('-V', '--version')) interpret(run, runPython, [], []);
  },
};

const javaScript: Command = {
  options: `-e,--eval= -p,--print -r,--require= -C,--conditions= -P,--project= -O,--compiler-options=
    ${valued('import loader experimental-loader env-file input-type tsconfig cwd filter config')}`,
  optionsFirst: true,
  model(run) {
    const given = run.value('-e') ?? (run.has('-p') ? run.operands[0] : undefined);
    const operands = run.operands.slice(given === undefined || run.has('-e') ? 0 : 1);
    const code = run.has('-p') && given ? `console.log(eval(${JSON.stringify(given)}))` : given;
    if (given === undefined && run.has('-c', '--check', '--test', '-v', '--version')) return;
    if (run.has('-i', '--interactive')) commandInput(run);
    if (run.has('--run')) run.print(run.exec(['npm', 'run', ...run.operands]));
    else interpret(run, runJavaScript, code === undefined ? [] : [code], operands);
  },
};

const deno: Command = {
  options: '-c,--config= --import-map=',
  subcommands: {
    eval: { model: (run) => interpret(run, runJavaScript, run.operands.slice(0, 1), run.operands.slice(1)) },
    run: { optionsFirst: true, model: runWithDeno },
    task: DENO_TASK,
    repl: INTERACTIVE,
    publish: { ...PUBLISHES, dryRun: '--dry-run' },
  },
  model: runWithDeno,
};

function runWithDeno(run: Invocation): void {
  if (run.operands[0]?.startsWith('npm:')) run.print(run.exec(['npx', ...run.operands]));
  else interpret(run, runJavaScript, []);
}

/** Perl and Ruby, whose `-n` and `-p` loop over the lines of the operands, and whose `-i` writes them back. */
const lineFilter = (language: ScriptLanguage, options: string): Command => ({
  options: `-i=? -I= -F=? ${options}`,
  optionsFirst: true,
  dryRun: '-c',
  model(run) {
    const inline = run.values('-e');
    if (language === 'perl' && /^-d(?:e|$)/.test(run.args[0] ?? '')) commandInput(run);
    if (!run.has('-n', '-p', '-a', '-i')) return interpret(run, script(language), inline);
    const files = run.operands.slice(inline.length > 0 ? 0 : 1);
    const input = files.length > 0 ? files.map((file) => run.read(file)).join('') : (run.stdin ?? '');
    interpret(run, script(language), inline);
    if (!run.has('-i')) run.print(derivedFrom(input));
    else for (const file of files) run.write(file, { mode: 'edit', content: derivedFrom(run.read(file)) });
  },
});

const evaluates = (language: ScriptLanguage, options: string, dryRun?: string): Command => ({
  options,
  optionsFirst: true,
  dryRun,
  // Arguments that start with `--` are for a script that comes on standard input.
  model: (run) =>
    interpret(run, script(language), run.values('-e'), run.separator === 0 ? ['-', ...run.operands] : run.operands),
});

function awk(run: Invocation): void {
  const file = run.value('-f');
  const operands = [...run.operands];
  const code = file === undefined ? (run.value('-e') ?? operands.shift() ?? '') : (run.peek(file) ?? '');
  const files = operands.filter((operand) => operand !== '-' && !/^\w+=/.test(operand));
  const input = files.length > 0 ? files.map((path) => run.read(path)).join('') : (run.stdin ?? '');
  noteGuardSearch(run, input, code.replace(/(?<![!\w])\/|\/(?!\w)/g, ' '));
  const origins = originsOf(code.trimStart().charAt(0));
  if (origins.length > 0) run.emit({ kind: 'execute', language: 'awk', origins });
  const output = runAwk(run, code, { input, separator: run.value('-F'), variables: assignments(run.values('-v')) });
  if (!run.values('-i').includes('inplace')) run.print(output);
  else for (const path of files) run.write(path, { mode: 'edit', content: derivedFrom(output) });
}

function appleScript(run: Invocation, code: Value): void {
  if (hasUnknown(code.charAt(0))) run.emit({ kind: 'execute', language: 'AppleScript', origins: originsOf(code) });
  for (const [, command = ''] of code.matchAll(/do ?(?:shell ?)?script[\s(]*"((?:[^"\\]|\\.)*)"/gi)) {
    run.print(run.shell(command.replace(/\\(["\\])/g, '$1')));
  }
  const bare = code.replace(/"(?:[^"\\]|\\.)*"/g, '');
  if (/administrator ?privileges/i.test(bare)) run.perform('escalate');
  if (/\b(?:shut down|restart|log out)\b/.test(bare)) run.perform('shut-down');
  if (/\blogin item\b/.test(bare) && /\bmake\b/.test(bare)) run.perform('persist');
  if (/\b(?:delete|empty)\b/.test(bare)) run.emit({ kind: 'unanalysed', why: 'AppleScript deletes something' });
}

const unreadShell = (shell: string): Command => ({
  model(run) {
    const asksVersion = run.args.length === 1 && /^--?v(?:ersion)?$/i.test(run.args[0] ?? '');
    if (!asksVersion) run.emit({ kind: 'unanalysed', why: `${shell} is a shell that Checkrein does not read` });
    for (const { url } of downloadsRunBy(run.args.join(' '))) run.shell(run.fetch(url));
  },
});

export const INTERPRETERS: Catalog = {
  'python|python2|python3|python2.*|python3.*|pypy|pypy3|py|ipython|ipython3': python,
  'node|nodejs|tsx|ts-node|ts-node-esm|vite-node|babel-node|esno|jiti|zx': javaScript,
  deno,
  'perl|perl5*': lineFilter('perl', '-e,-E= -M=? -m=? -C=? -x=?'),
  'ruby|jruby': lineFilter('ruby', '-e= -r= -C= -E= -W=?'),
  'php|php7*|php8*': evaluates('php', '-e,-r= -d= -c= -t=', '-l -S -v -m -i --ini'),
  'lua|luajit|lua5*': evaluates('lua', '-e= -l='),
  'Rscript|R': evaluates('r', '-e='),
  'awk|gawk|mawk|nawk': {
    options: '-F,--field-separator= -v,--assign= -f,--file= -e,--source= -i,--include=',
    optionsFirst: true,
    model: awk,
  },
  osascript: { options: '-e= -l= -s=', model: (run) => interpret(run, appleScript, run.values('-e')) },
  'pwsh|powershell': unreadShell('PowerShell'),
  cmd: unreadShell('cmd'),
  fish: {
    model(run) {
      const code = fishAsPosix(run.args);
      if (code === undefined) unreadShell('fish').model?.(run);
      else run.print(run.shell(code));
    },
  },
  'nu|csh|tcsh|xonsh|elvish': { model: (run) => unreadShell(run.program).model?.(run) },
};
