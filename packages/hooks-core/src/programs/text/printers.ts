import { hasWildcard, isLiteral, Unknown, type Value, Wildcard } from '../../effects/value.ts';
import { absolute } from '../../paths/locate.ts';
import { baseName, parentFolder } from '../../paths/posix-path.ts';
import { singleQuoted } from '../../shell/quote.ts';
import type { Catalog, Invocation } from '../program.ts';

const ESCAPE = /\\(?:x([\da-fA-F]{1,2})|u([\da-fA-F]{4})|0?([0-7]{1,3})|([ntr\\]))/g;
const LETTER_ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\\': '\\' };
const CONVERSION = /%(?:%|[-+ #0-9.*]*([a-zA-Z]))/g;

function unescaped(text: Value): Value {
  return text.replace(ESCAPE, (_, hex, unicode, octal, letter) => {
    const code = octal ? Number.parseInt(octal, 8) : Number.parseInt(hex ?? unicode, 16);
    // NUL separates names, as a newline does. An escape must not forge one of our marks either.
    return LETTER_ESCAPES[letter] ?? (code === 0 ? '\n' : code >= 0xfdd0 ? Unknown.output : String.fromCharCode(code));
  });
}

function echo(run: Invocation): void {
  const firstText = run.args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const options = run.args.slice(0, firstText < 0 ? undefined : firstText).join('');
  const text = firstText < 0 ? '' : run.args.slice(firstText).join(' ');
  run.print((options.includes('e') ? unescaped(text) : text) + (options.includes('n') ? '' : '\n'));
}

function printf(run: Invocation): void {
  const [format = '', ...args] = run.args[0] === '--' ? run.args.slice(1) : run.args;
  const template = unescaped(format);
  let next = 0;
  const convert = (_: string, letter: string | undefined) => {
    if (!letter) return '%';
    const arg = args[next++] ?? '';
    if (letter === 'q') return singleQuoted(arg);
    return letter === 'b' ? unescaped(arg) : arg;
  };
  do run.print(template.replace(CONVERSION, convert));
  while (next > 0 && next < args.length);
}

/** Prints one line for each operand. */
const eachOperand = (line: (operand: Value, run: Invocation) => Value) => (run: Invocation) => {
  for (const operand of run.operands) run.print(`${line(operand, run)}\n`);
};

const isWhollyUnknown = (path: Value) => path.length === 1 && !isLiteral(path) && !hasWildcard(path);

function basename(run: Invocation): void {
  const [path = '', suffix = run.value('-s') ?? ''] = run.operands;
  const name = baseName(path);
  run.print(`${suffix && name.endsWith(suffix) ? name.slice(0, -suffix.length) : name}\n`);
}

function mktemp(run: Invocation): void {
  const [template] = run.operands;
  const folder = run.value('-p') ?? run.value('--tmpdir') ?? (!template || run.has('-t', '--tmpdir') ? '/tmp' : '.');
  const name = template?.includes('XXX')
    ? template.replace(/X{3,}/, Unknown.name)
    : `${template ?? 'tmp'}.${Unknown.name}`;
  // The count keeps two temp files of one call apart.
  const path = absolute(absolute(run.cwd, folder), `${name}${run.notes.size}`);
  run.notes.add(`${run.has('-d') ? 'folder' : 'file'} ${path}`);
  run.print(`${path}\n`);
}

function list(run: Invocation): void {
  if (run.has('-l')) run.print(Unknown.output);
  else {
    for (const operand of run.operands.length > 0 ? run.operands : ['.']) {
      // A folder's entries are printed bare, so they name files in the current folder.
      const itself = run.has('-d') || hasWildcard(operand) || run.operands.length > 1;
      run.print(
        itself
          ? `${operand}\n`
          : `${Wildcard.star}\n${run.has('-a', '-A') && operand === '.' ? `.${Wildcard.star}\n` : ''}`,
      );
    }
  }
}

/** Programs whose output follows from their arguments. */
export const PRINTERS: Catalog = {
  echo: { optionsFirst: true, model: echo },
  printf: { optionsFirst: true, model: printf },
  yes: { model: (run) => run.print(`${run.operands.join(' ') || 'y'}\n`) },
  pwd: { model: (run) => run.print(`${run.cwd}\n`) },
  'ls|gls|eza|exa': { options: '-a,--all -A,--almost-all -d,--directory -I,--ignore= -w=', model: list },
  basename: { options: '-s,--suffix=', model: basename },
  dirname: { model: eachOperand((path) => (isWhollyUnknown(path) ? path : parentFolder(path))) },
  'realpath|grealpath|readlink|greadlink': { model: eachOperand((path, run) => run.locate(path).path) },
  'mktemp|gmktemp': { options: '-d,--directory -p= --tmpdir=? --suffix=', model: mktemp },
  'whoami|logname': { model: (run) => run.print(run.site.place === 'local' ? baseName(run.world.home) : Unknown.name) },
  'date|uuidgen|hostname|uname|nproc|id|seq|expr|wc|md5|md5sum|sha*sum|cksum|stat|du': {
    model: (run) => run.print(`${Unknown.name}\n`),
  },
  // These print shell set-up for `eval`.
  'ssh-agent|dircolors|lesspipe|dbus-launch|register-python-argcomplete': { model() {} },
};
