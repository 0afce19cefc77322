import { inheritedVariable, Unknown, type Value } from '../effects/value.ts';
import { commandInput, INTERACTIVE, interactiveIf, orShell } from './consoles.ts';
import type { Catalog, Command, Invocation } from './program.ts';

const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
/** A shell given no command, which takes its commands from its input. */
const BARE_SHELL = ['sh'];

/** A program that runs the command which follows its options and `skip` operands of its own. */
const wrapper = (options = '', skip = 0): Command => ({
  options,
  optionsFirst: true,
  model: (run) => run.print(run.exec(run.operands.slice(skip))),
});

/** A program that hands its operands, joined, to a shell. */
const shellWrapper = (options: string): Command => ({
  options,
  optionsFirst: true,
  model: (run) => run.print(run.shell(run.operands.join(' '))),
});

function splitAssignments(operands: readonly Value[]): { variables: Record<string, Value>; argv: readonly Value[] } {
  const end = operands.findIndex((operand) => operand !== '-' && !ASSIGNMENT.test(operand));
  const pairs = operands.slice(0, end < 0 ? undefined : end).map((operand) => ASSIGNMENT.exec(operand)?.slice(1) ?? []);
  return { variables: Object.fromEntries(pairs), argv: end < 0 ? [] : operands.slice(end) };
}

function env(run: Invocation): void {
  const { variables, argv } = splitAssignments(run.operands);
  const launch = { variables, cwd: run.value('-C') };
  const split = run.value('-S');
  if (split !== undefined) run.print(run.shell(`env ${split} "$@"`, { ...launch, args: ['env', ...argv] }));
  else if (argv.length > 0) run.print(run.exec(argv, launch));
  else if (!run.has('-i')) run.print(Unknown.environment);
}

function escalate(run: Invocation): void {
  run.perform('escalate');
  const { variables, argv } = splitAssignments(run.operands);
  run.print(run.exec(argv.length === 0 && run.has('-s', '-i') ? BARE_SHELL : argv, { variables }));
}

function switchUser(run: Invocation): void {
  run.perform('escalate');
  const code = run.value('-c');
  if (code !== undefined) run.print(run.shell(code));
  else run.print(run.exec(run.has('-u') ? run.operands : BARE_SHELL));
}

function printLocations(run: Invocation): void {
  for (const name of run.operands) run.print(name.includes('/') ? `${name}\n` : `/usr/bin/${name}\n`);
}

function inputItems(run: Invocation, byLine: boolean): Value[] {
  const file = run.value('-a');
  const input = file === undefined ? (run.stdin ?? '') : run.read(file);
  const items = byLine ? input.split(/\n|\\0/) : (input.match(/"[^"\n]*"|'[^'\n]*'|\S+/g) ?? []);
  return items.filter(Boolean).map((item) => (byLine ? item : item.replace(/^(["'])(.*)\1$/, '$2')));
}

function xargs(run: Invocation): void {
  const command = run.operands.length > 0 ? run.operands : ['echo'];
  const placeholder = run.value('-I') ?? run.value('-J') ?? (run.has('-i') ? (run.value('-i') ?? '{}') : undefined);
  const items = inputItems(run, placeholder !== undefined || run.has('-0', '-d'));
  const launch = (argv: readonly Value[]) => run.print(run.exec(argv, { stdin: '' }));
  if (items.length === 0) launch(command);
  else if (placeholder)
    for (const item of items) launch(command.map((word) => word.replaceAll(placeholder, () => item)));
  else if (run.value('-n') === '1') for (const item of items) launch([...command, item]);
  else launch([...command, ...items]);
}

function parallel(run: Invocation): void {
  const split = run.operands.findIndex((operand) => operand.startsWith(':::'));
  const template = run.operands.slice(0, split < 0 ? undefined : split).join(' ');
  const items = split < 0 ? inputItems(run, true) : run.operands.slice(split + 1);
  for (const item of items) {
    const code = template.includes('{}') ? template.replaceAll('{}', '"$1"') : `${template} "$1"`;
    run.print(run.shell(template === '' ? item : code, { args: ['sh', item], stdin: '' }));
  }
}

/** Runs `-c CODE` in a shell, or else the command after `skip` operands. */
const codeOrCommand = (options: string, skip: number): Command => ({
  options: `-c,--command= ${options}`,
  optionsFirst: true,
  model(run) {
    const argv = run.operands.slice(skip);
    const code = run.value('-c') ?? (argv[0] === '-c' ? argv[1] : undefined);
    run.print(code === undefined ? run.exec(argv) : run.shell(code));
  },
});

const KEY_NAME = /^(?:[CM]-.|Enter|Escape|Tab|Space|Up|Down|Left|Right|BSpace)$/;

/** Keys may go to any program, not only a shell, so only definite findings count. */
function typeKeys(run: Invocation): void {
  const line = run.operands.filter((key) => !KEY_NAME.test(key)).join('');
  if (run.operands.some((key) => key === 'Enter' || key === 'C-m')) run.follow('typed keys', () => run.shell(line));
}

export const WRAPPERS: Catalog = {
  'env|genv': {
    options: '-i,--ignore-environment -u,--unset= -C,--chdir= -S,--split-string= -P=',
    optionsFirst: true,
    model: env,
  },
  printenv: {
    model: (run) =>
      run.print(
        run.operands.map((name) => run.variable(name) ?? inheritedVariable(name)).join('\n') || Unknown.environment,
      ),
  },
  'nohup|setsid|builtin|chronic|unbuffer|noglob|nocorrect|busybox|toybox|torsocks|fakeroot|eatmydata|ccache': wrapper(),
  exec: wrapper('-a='),
  'time|gtime': wrapper('-f,--format= -o,--output='),
  'timeout|gtimeout': wrapper('-s,--signal= -k,--kill-after=', 1),
  'nice|ionice': wrapper('-n,--adjustment,--classdata= -c,--class='),
  stdbuf: wrapper('-i= -o= -e='),
  caffeinate: wrapper('-t= -w='),
  'taskset|chrt|faketime|setarch|chroot': wrapper('', 1),
  'strace|ltrace|dtruss': wrapper('-e= -o= -p= -s= -u= -E= -P='),
  'valgrind|numactl|systemd-inhibit|daemonize|arch|prlimit|firejail|catchsegv': wrapper(),
  'xvfb-run': wrapper('-s,--server-args= -n,--server-num= -e= -f='),
  'proxychains|proxychains4': wrapper('-f='),
  sshpass: wrapper('-p= -f= -d= -P='),
  'unshare|nsenter': wrapper('-t,--target= -S= -G= -w,--wd='),
  wsl: wrapper('-d,--distribution= -u,--user= --cd='),
  retry: wrapper('-t,--times= -d,--delay= -u,--until='),
  rtk: {
    ...wrapper(),
    subcommands: {
      'proxy|err|test|summary': wrapper(),
      read: { model: (run) => run.print(run.exec(['cat', ...run.operands])) },
    },
  },
  command: {
    optionsFirst: true,
    model: (run) => (run.has('-v', '-V') ? printLocations(run) : run.print(run.exec(run.operands))),
  },
  which: { model: printLocations },
  watch: shellWrapper('-n,--interval= -d,--differences=?'),
  'entr|watchexec': shellWrapper('-e,--exts= -w,--watch= -i,--ignore='),
  flock: codeOrCommand('-w,--wait,--timeout= -E=', 1),
  'script|sg': orShell(codeOrCommand('', 1), (run) => run.operands.length < 2 && !run.has('-c')),
  hyperfine: {
    options:
      '-p,--prepare= -s,--setup= -c,--cleanup= -w,--warmup= -r,--runs= -n,--command-name= -L== --export-json= --export-markdown=',
    model(run) {
      for (const code of [...run.operands, ...['-p', '-s', '-c'].flatMap((option) => run.values(option))])
        run.shell(code);
    },
  },
  tmux: {
    ...interactiveIf((run) => run.operands.length === 0, '-L= -S= -f='),
    subcommands: {
      'a|at|attach|attach-session': INTERACTIVE,
      'new|new-session|new-window|neww|split-window|splitw|run-shell|run|respawn-pane': {
        options: '-s= -n= -t= -c= -x= -y= -e= -F= -l= -p=',
        optionsFirst: true,
        model(run) {
          if (run.operands.length > 1) run.exec(run.operands);
          else run.shell(run.operands[0] ?? '', { cwd: run.value('-c') });
          if (run.operands.length === 0 && !run.has('-d') && /^new(?:-session)?$/.test(run.subcommands[0] ?? ''))
            commandInput(run);
        },
      },
      'send-keys|send': { options: '-t= -N=', optionsFirst: true, model: typeKeys },
      'kill-server': { model: (run) => run.emit({ kind: 'signal', target: 'every tmux session', broad: true }) },
    },
  },
  screen: orShell(
    wrapper('-S= -c= -t= -p= -Logfile='),
    (run) => run.has('-r', '-x', '-R') || (run.operands.length === 0 && !run.has('-l', '-d', '-X', '-w')),
  ),
  'xargs|gxargs': {
    options: `-I= -J= -i,--replace=? -n,--max-args= -P,--max-procs= -L= -l=? -s,--max-chars= -E= -e=? -d,--delimiter=
      -a,--arg-file= -0,--null`,
    optionsFirst: true,
    model: xargs,
  },
  parallel: {
    options: '-j,--jobs,-P= -n= -N= -a,--arg-file= --colsep= --halt= --joblog=',
    optionsFirst: true,
    dryRun: '--dry-run',
    model: parallel,
  },
  'sudo|sudo-rs|sudoedit|doas|pkexec|run0|gksudo|gosu|su-exec': {
    options: '-u,--user= -g,--group= -C= -D,--chdir= -h,--host= -p,--prompt= -r= -t= -T= -U= -s,--shell -i,--login',
    optionsFirst: true,
    model: escalate,
  },
  'su|runuser': { options: '-c,--command= -s,--shell= -g= -G= -u,--user=', model: switchUser },
};
