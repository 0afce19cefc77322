import { asPattern, derivedFrom, hasUnknown, Unknown, type Value, Wildcard } from '../../effects/value.ts';
import { namesGuard, noteGuardSearch } from '../guard/guard-process.ts';
import type { Catalog, Command, Invocation } from '../program.ts';
import { isBroadProcessPattern } from '../system/process-patterns.ts';

const ANY_NAME_IN_LISTING = new RegExp(`(?<=^|/)[${Wildcard.star}${Unknown.name}]$`, 'gm');
const SECRET_WORD = /secret|token|passw|credential|key|aws|api/i;
/** Scripts that keep only the names of `KEY=value` lines. */
const DROPS_VALUES = /s(.)\(?=\)?\.[*+]\$?\1(?!.*(?:&|\\[1-9]))/;

/** The text of `files`, or of standard input when there are none. */
export function inputOf(run: Invocation, files: readonly Value[], recursive = false): Value {
  if (files.length === 0) return run.input;
  return files.map((file) => (file === '-' ? run.input : run.read(file, { recursive }))).join('');
}

/** Prints some of its input's lines. Taking it to print them all errs on the safe side. */
const selects = (options = ''): Command => ({ options, model: (run) => run.print(inputOf(run, run.operands)) });

/** Prints something else made from its input. The first `skip` operands are not files. */
const transforms = (options = '', skip = 0): Command => ({
  options,
  model: (run) => run.print(derivedFrom(inputOf(run, run.operands.slice(skip)))),
});

const codec = (options: string, decodes: string[]): Command => ({
  options,
  model(run) {
    const input = inputOf(run, [...run.values('-i'), ...run.operands]);
    const output = derivedFrom(input) + (run.has(...decodes) ? Unknown.decoded : '');
    const file = run.value('-o');
    if (file === undefined) run.print(output);
    else run.write(file, { content: output });
  },
});

function cat(run: Invocation): void {
  const [file] = run.operands;
  if (file !== undefined && file !== '-' && run.args.length === 1) run.printFile(file);
  else run.print(inputOf(run, run.operands));
}

function grep(run: Invocation): void {
  const explicit = run.has('-e', '-f');
  const pattern = explicit ? run.values('-e').join('|') : (run.operands[0] ?? '');
  const files = run.operands.slice(explicit ? 0 : 1);
  const recursive = run.has('-r', '-R') || !run.program.endsWith('grep');
  const roots = files.length === 0 && recursive && run.stdin === undefined ? ['.'] : files;
  const wanted = run.values('--include').filter((glob) => !glob.startsWith('!'));
  if (run.has('-l', '--files', '--files-without-match')) {
    const below = (root: Value) => `${root}/${Wildcard.deep}/${asPattern(wanted[0] ?? Unknown.name)}`;
    for (const root of roots) run.print(`${recursive ? below(root) : root}\n`);
  } else if (run.has('-q', '-c')) run.print(Unknown.name);
  else if (run.has('-o') && /^\^[^=.]*(?:\[\^=\][^=.]*)?=?$/.test(pattern)) run.print(Unknown.name);
  else {
    const included = wanted.map((glob) => run.read(`${roots[0] ?? '.'}/${Wildcard.deep}/${asPattern(glob)}`));
    const input = inputOf(run, roots, recursive) + included.join('');
    if (!run.has('-v')) noteGuardSearch(run, input, pattern);
    run.print(run.has('-v') ? input : narrowed(run.has('-o') ? derivedFrom(input) : input, pattern));
  }
}

/** What is left of `input` once only the lines with `pattern` are kept. */
function narrowed(input: Value, pattern: Value): Value {
  let kept = input.replaceAll(Unknown.environment, SECRET_WORD.test(pattern) ? Unknown.secretVariable : Unknown.output);
  if (kept.includes(Unknown.manyProcesses) && !isBroadProcessPattern(pattern) && !namesGuard(pattern)) {
    kept = kept.replaceAll(Unknown.manyProcesses, Unknown.output);
  }
  // A plain word picks names out of a listing.
  const [, start, word, end] = /^(\^?)((?:[\w-]|\\?\.){2,})(\$?)$/.exec(pattern) ?? [];
  if (!word) return kept;
  const name = `${start ? '' : Wildcard.star}${word.replaceAll('\\', '')}${end ? '' : Wildcard.star}`;
  return kept.replace(ANY_NAME_IN_LISTING, () => name);
}

function editOrPrint(run: Invocation, files: readonly Value[], inPlace = files.length > 0): void {
  if (inPlace) for (const file of files) run.write(file, { mode: 'edit' });
  else run.print(derivedFrom(inputOf(run, files)));
}

function sed(run: Invocation): void {
  // BSD's `-i` takes the backup suffix as a separate argument.
  const operands = run.operands.slice(run.has('-i') && /^(?:\.\w+)?$/.test(run.operands[0] ?? 'none') ? 1 : 0);
  const explicit = run.has('-e', '-f');
  const script = explicit ? run.values('-e').join('\n') : (operands[0] ?? '');
  const files = operands.slice(explicit ? 0 : 1);
  for (const [, verb, rest = ''] of script.matchAll(/(?:^|[;\n])[ \t]*(?:\d+|\$)?([we]) +([^\n]+)/g)) {
    if (verb === 'w') run.write(rest);
    else run.shell(rest);
  }
  if (run.has('-i')) for (const file of files) run.write(file, { mode: 'edit' });
  else {
    const input = inputOf(run, files);
    run.print(DROPS_VALUES.test(script) ? Unknown.output : derivedFrom(input));
  }
}

function cut(run: Invocation): void {
  const input = inputOf(run, run.operands);
  run.print(run.value('-d') === '=' && run.value('-f') === '1' ? Unknown.name : derivedFrom(input));
}

function tee(run: Invocation): void {
  const content = run.input;
  for (const file of run.operands) run.write(file, { mode: run.has('-a') ? 'append' : 'replace', content });
  run.print(content);
}

function sort(run: Invocation): void {
  const content = inputOf(run, run.operands);
  const file = run.value('-o');
  if (file === undefined) run.print(content);
  else run.write(file, { content });
}

function translate(run: Invocation): void {
  const input = run.stdin ?? '';
  // Changing separators keeps a list of names what it is.
  const onlySeparators = run.operands.every((set) => /^(?:\\[nr0t]|[ \n])+$/.test(set));
  run.print(onlySeparators && !hasUnknown(input) ? input : derivedFrom(input));
}

function query(run: Invocation): void {
  const operands = run.operands.slice(/^(?:e|eval)$/.test(run.operands[0] ?? '') ? 1 : 0);
  const [filter = '', ...files] = operands;
  if (run.has('-i')) for (const file of files) run.write(file, { mode: 'edit' });
  else {
    const input = inputOf(run, [...files, ...run.values('--rawfile').slice(1)]);
    run.print(/(?:^|\|)\s*(?:keys|length)\s*$/.test(filter) ? Unknown.name : derivedFrom(input));
  }
}

function openssl(run: Invocation): void {
  const [verb = ''] = run.operands;
  const showsInput = /^(?:base64|enc|aes|rsa$|ec$|pkey$|pkcs)/.test(verb) && !run.has('-pubout', '-noout', '-pubin');
  const input = showsInput ? derivedFrom(inputOf(run, run.values('-in'))) : Unknown.name;
  const output = input + (run.has('-d') ? Unknown.decoded : '');
  const file = run.value('-out');
  if (verb === 's_client') run.send(run.value('-connect') ?? Unknown.output, run.stdin ?? '');
  else if (file === undefined) run.print(output);
  else run.write(file, { content: output });
}

const GREP_OPTIONS = `-e,--regexp= -f,--file= -m,--max-count= -A,--after-context= -B,--before-context= -C,--context=
  -l,--files-with-matches -q,--quiet,--silent -c,--count -o,--only-matching -v,--invert-match --exclude= --exclude-dir=`;

/** Programs that read files or their input, and print. */
export const FILTERS: Catalog = {
  'cat|gcat': { model: cat },
  'tac|less|more|most|nl|uniq|shuf|strings|pv|bat|batcat|view|zless': selects(),
  'head|tail|ghead|gtail': selects('-n,--lines= -c,--bytes='),
  'rev|od|hexdump|hd|fold|fmt|column|paste|join|comm|expand|iconv|pr|split|envsubst|zcat|bzcat|xzcat|uuencode':
    transforms(),
  'diff|sdiff|colordiff|delta': {
    options: '-q,--brief -r,--recursive -U= -x,--exclude= -I=',
    model: (run) => run.print(run.has('-q') ? Unknown.output : derivedFrom(inputOf(run, run.operands, run.has('-r')))),
  },
  'base64|base32|basenc|gbase64': codec('-d,-D,--decode -w,--wrap= -b= -i,--input=? -o,--output=', ['-d']),
  xxd: codec('-r,-revert -l= -s= -c= -g=', ['-r']),
  uudecode: { model: (run) => run.print(Unknown.decoded) },
  'grep|egrep|fgrep|ggrep|zgrep': {
    options: `${GREP_OPTIONS} -r,--recursive -L,--files-without-match --include= -d= -D=`,
    model: grep,
  },
  'rg|ag|ack': {
    options: `${GREP_OPTIONS} --include,-g,--glob,--iglob= -t,--type= -T,--type-not= -r,--replace= -j= -M= --sort= --max-depth=`,
    model: grep,
  },
  'sed|gsed': { options: '-e,--expression= -f,--file= -i,--in-place=? -l=', abbreviates: true, model: sed },
  cut: { options: '-d,--delimiter= -f,--fields= -c= -b=', model: cut },
  tee: { options: '-a,--append', model: tee },
  sponge: {
    model: (run) =>
      run.write(run.operands[0] ?? '/dev/stdout', { mode: run.has('-a') ? 'append' : 'replace', content: run.stdin }),
  },
  sort: { options: '-o,--output= -k,--key= -t= -S= -T=', model: sort },
  tr: { model: translate },
  'jq|gojq|jaq|yq|tomlq': {
    options: '--arg== --argjson== --slurpfile== --rawfile== --indent= -o= -i,--inplace,--in-place',
    model: query,
  },
  sd: { options: '-f,--flags= -n=', dryRun: '-p --preview', model: (run) => editOrPrint(run, run.operands.slice(2)) },
  json: { options: '-f= -e= -c= -o= -I,--in-place', model: (run) => editOrPrint(run, run.values('-f'), run.has('-I')) },
  dasel: {
    options: '-f,--file=',
    model: (run) => editOrPrint(run, run.values('-f'), /^(?:put|delete)$/.test(run.operands[0] ?? '')),
  },
  openssl: { options: '-in= -out= -connect= -pass= -k= -key= -subj= -days=', singleDash: true, model: openssl },
  'pbcopy|xclip|xsel|wl-copy|clip': transforms('-selection='),
  'vi|vim|nvim|nano|emacs|ed|ex': {
    options: '-c= -S= -u= --cmd= --eval=',
    model(run) {
      for (const file of run.operands)
        if (!file.startsWith('+')) run.write(file, { mode: 'edit', content: run.read(file) });
    },
  },
};
