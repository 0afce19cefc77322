import { display, hasUnknown, Unknown, type Value } from '../../effects/value.ts';
import { GUARD_PID_NOTE, isGuardPid, namesGuard } from '../guard/guard-process.ts';
import type { Catalog, Command, Invocation } from '../program.ts';
import { valued } from '../verbs.ts';
import { isBroadProcessPattern } from './process-patterns.ts';

const SIGNAL_OPTION = /^-(?:\d+|(?:SIG)?(?:HUP|INT|QUIT|ABRT|KILL|TERM|STOP|TSTP|CONT|USR[12]|WINCH|SEGV|ALRM))$/i;
const PROBE_SIGNALS = new Set(['0', 'CONT', 'SIGCONT']);

interface Selection {
  patterns: Value[];
  signal: Value;
  /** The letters of the options, and the names of the long ones. */
  options: Set<string>;
}

/** `-9` and `-KILL` are neither clusters nor operands, so these programs cannot use the shared option parser. */
function select(args: readonly Value[], takesValue: RegExp): Selection {
  const selection: Selection = { patterns: [], signal: 'TERM', options: new Set() };
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? '';
    if (SIGNAL_OPTION.test(arg)) selection.signal = arg.slice(1);
    else if (!arg.startsWith('-')) selection.patterns.push(arg);
    else {
      const [name = '', attached] = arg.split('=');
      for (const option of name.startsWith('--') ? [name.slice(2)] : name.slice(1)) selection.options.add(option);
      const value = attached ?? (takesValue.test(name) ? args[++at] : undefined);
      if (name === '--signal' && value) selection.signal = value;
    }
  }
  return selection;
}

const PGREP_VALUED =
  /^-[a-z]*[uUgGPstFd]$|^--(?:signal|euid|uid|parent|pgroup|group|session|terminal|pidfile|delimiter)$/;
const KILLALL_VALUED = /^-[suotyc]$|^--(?:signal|user|older-than|younger-than)$/;
const NARROWING = ['P', 'parent', 'F', 'pidfile', 'g', 'pgroup', 'n', 'newest'];

function isBroad({ patterns, options }: Selection): boolean {
  if (NARROWING.some((option) => options.has(option))) return false;
  return patterns.length === 0 || options.has('inverse') || patterns.some(isBroadProcessPattern);
}

const killsByName = (takesValue: RegExp): Command => ({
  model(run) {
    const selection = select(run.args, takesValue);
    const { patterns, signal, options } = selection;
    const onlyPrints =
      patterns.length === 0 && !['u', 'U', 't', 'G', 'user', 'uid', 'euid'].some((by) => options.has(by));
    if (PROBE_SIGNALS.has(signal) || onlyPrints) return;
    if (patterns.some(namesGuard)) run.perform('guard-control');
    const inverted = run.program === 'pkill' && options.has('v');
    run.emit({
      kind: 'signal',
      target: patterns.join(' ') || run.args.join(' '),
      broad: inverted || isBroad(selection),
    });
  },
});

function listProcesses(run: Invocation, broad: boolean, patterns: readonly Value[]): void {
  const guard = patterns.some(namesGuard);
  if (guard) run.notes.add(GUARD_PID_NOTE);
  run.print(broad || guard ? Unknown.manyProcesses : Unknown.output);
}

const kill: Command = {
  model(run) {
    const [first = '', second = ''] = run.args;
    if (/^(?:-l|-L|--list|--table)/.test(first)) return;
    const named = /^(?:-s|-n|--signal)$/.test(first);
    const hasSignal = named || (first.startsWith('-') && first !== '--');
    if (hasSignal && PROBE_SIGNALS.has(named ? second : first.slice(1))) return;
    for (const target of run.args.slice(Number(hasSignal) + Number(named))) {
      const many = target.includes(Unknown.manyProcesses);
      if (many ? run.notes.has(GUARD_PID_NOTE) : isGuardPid(run, target)) run.perform('guard-control');
      if (target === '--') continue;
      const shown = hasUnknown(target) ? `kill ${run.args.join(' ')}` : target;
      const isInit = target === '1' && run.site.place !== 'container';
      run.emit({ kind: 'signal', target: shown, broad: many || target === '-1' || isInit });
    }
  },
};

const PORT = /^:?[^/]*\/(?:tcp|udp)$/;

export const PROCESS_PROGRAMS: Catalog = {
  kill,
  pkill: killsByName(PGREP_VALUED),
  'killall|fkill': killsByName(KILLALL_VALUED),
  killall5: { model: (run) => run.emit({ kind: 'signal', target: 'killall5', broad: true }) },
  'pgrep|pidof': {
    model(run) {
      const selection = select(run.args, PGREP_VALUED);
      listProcesses(run, isBroad(selection), selection.patterns);
    },
  },
  ps: {
    options: `-p,-q,--pid= -C= -o,-O,--format= ${valued('ppid sort')}`,
    model(run) {
      const names = run.values('-C').flatMap((list) => list.split(','));
      listProcesses(run, names.length > 0 ? names.some(isBroadProcessPattern) : !run.has('--pid', '--ppid'), names);
    },
  },
  top: { model: (run) => listProcesses(run, !run.has('-p'), []) },
  lsof: {
    model(run) {
      const names = run.args.filter((_, at) => /^-[a-z]*c$/.test(run.args[at - 1] ?? ''));
      const byPortOrFile = run.args.some((arg) => /:[\d…]|^-p|^[^-].*[./]|^\/./.test(display(arg)));
      listProcesses(run, names.length > 0 ? names.some(isBroadProcessPattern) : !byPortOrFile, run.args);
    },
  },
  fuser: {
    options: '-k,--kill -m,--mount -n,--namespace=',
    model(run) {
      const isWide = (path: Value) => !PORT.test(path) && ['home-root', 'system'].includes(run.locate(path).zone);
      const broad = run.has('--mount') || run.operands.some(isWide);
      if (!run.has('--kill')) return listProcesses(run, broad, run.operands);
      if (run.operands.some(namesGuard)) run.perform('guard-control');
      run.emit({ kind: 'signal', target: run.operands.join(' '), broad });
    },
  },
};
