import { derivedFrom, Unknown, type Value } from '../../effects/value.ts';
import { optionParser } from '../options.ts';
import type { Catalog, Invocation } from '../program.ts';
import { inputOf } from '../text/filters.ts';

const parseTar = optionParser({
  options: `-f,--file= -C,--directory= -c,--create -r,--append -u,--update -x,--extract,--get -O,--to-stdout
    -T,--files-from= -X,--exclude-from= --exclude= -I,--use-compress-program= --strip-components= --transform=`,
});

/** In `tar czf OUT`, the first word holds the options and their values follow in order. */
function withDashes([first = '', ...rest]: readonly Value[]): Value[] {
  if (first.startsWith('-')) return [first, ...rest];
  const options = [...first].flatMap((letter) =>
    'fCTXI'.includes(letter) ? [`-${letter}`, rest.shift() ?? ''] : [`-${letter}`],
  );
  return [...options, ...rest];
}

function pack(run: Invocation, archive: Value, content: Value): void {
  if (archive === '-') run.print(derivedFrom(content));
  else run.write(archive, { content: derivedFrom(content) });
}

function unpack(run: Invocation, archive: Value, folder: Value): void {
  const packed = archive === '-' ? run.stdin : run.peek(archive);
  run.write(folder, { mode: 'create', content: packed?.includes(Unknown.download) ? Unknown.download : undefined });
}

function tar(run: Invocation): void {
  const args = parseTar(withDashes(run.args));
  const archive = args.value('-f') ?? '-';
  const inFolder = run.from(args.value('-C') ?? '.');
  if (args.has('-c', '-r', '-u')) {
    const listed = args.value('-T') === '-' ? (run.stdin ?? '').split('\n').filter(Boolean) : [];
    const members = [...args.operands, ...listed];
    pack(run, archive, inputOf(inFolder, members, true));
    if (args.has('--remove-files'))
      for (const member of members) inFolder.delete(member, { recursive: true, movedTo: archive });
  } else if (args.has('-O')) run.print(derivedFrom(inputOf(run, [archive])));
  else if (args.has('-x')) {
    for (const member of args.operands) inFolder.write(member);
    // An archive unpacked at the top of the disk holds system files.
    unpack(run, archive, inFolder.cwd === '/' ? `/usr/${Unknown.name}` : inFolder.cwd);
  }
}

function zip(run: Invocation): void {
  const [archive = '-', ...operands] = run.operands;
  // Every name after `-x` is left out.
  const excluded = new Set(run.args.includes('-x') ? run.args.slice(run.args.indexOf('-x')) : []);
  const members = operands.filter((member) => !excluded.has(member));
  pack(run, archive, inputOf(run, members, true));
  if (run.has('-m')) for (const member of members) run.delete(member, { recursive: true, movedTo: archive });
}

function compress(run: Invocation): void {
  const decodes = run.has('-d') || run.program.includes('un');
  if (run.has('-l', '-t')) run.print(Unknown.output);
  else if (run.has('-c') || run.operands.length === 0) {
    run.print(derivedFrom(inputOf(run, run.operands)) + (decodes ? Unknown.decoded : ''));
  } else if (!run.has('-k')) {
    for (const file of run.operands) run.delete(file, { recursive: run.has('-r'), movedTo: `${file}.gz` });
  }
}

export const ARCHIVE_PROGRAMS: Catalog = {
  'tar|gtar|bsdtar': { model: tar },
  zip: { options: '-P= -m,--move', model: zip },
  '7z|7za|7zz': { subcommands: { 'a|u': { model: zip } } },
  unzip: {
    options: '-d= -P=',
    dryRun: '-l -t -v -Z',
    model: (run) =>
      run.has('-p') ? run.print(Unknown.output) : unpack(run, run.operands[0] ?? '-', run.value('-d') ?? '.'),
  },
  'gzip|gunzip|bzip2|bunzip2|xz|unxz|pigz': {
    options: '-c,--stdout -d,--decompress -k,--keep -l,--list -t,--test -r,--recursive',
    model: compress,
  },
};
