import { applyPatch } from '../../call/patch.ts';
import { hasWildcard, Unknown, type Value } from '../../effects/value.ts';
import type { Catalog, Command, Invocation } from '../program.ts';

function remove(run: Invocation): void {
  for (const path of run.operands) run.delete(path, { recursive: run.has('-r') });
}

function create(run: Invocation): void {
  for (const path of run.operands) {
    run.write(path, { mode: 'create', content: '' });
    if (run.program === 'mkdir') run.notes.add(`folder ${run.locate(path).path}`);
  }
}

/** Destroys what files hold, though their names may stay. */
function wipe(run: Invocation): void {
  for (const path of run.operands) {
    if (run.has('-u') || hasWildcard(path)) run.delete(path);
    run.write(path, { mode: 'edit', content: '' });
  }
}

function dd(run: Invocation): void {
  const operand = (name: string) =>
    run.operands.findLast((text) => text.startsWith(`${name}=`))?.slice(name.length + 1);
  const [input, output] = [operand('if'), operand('of')];
  const content = input === undefined ? (run.stdin ?? '') : run.read(input);
  if (output === undefined) run.print(content);
  else run.write(output, { content });
}

const permissions = (options = ''): Command => ({
  options: `-R,--recursive --reference= ${options}`,
  abbreviates: true,
  model(run) {
    // A mode such as `-x` looks like an option.
    const dashed = run.args.find((arg) => /^-[rwxXsti]+$/.test(arg));
    const given = dashed ?? run.value('--reference') ?? run.value('-m');
    const change: Value = given ?? run.operands[0] ?? '';
    for (const path of run.operands.slice(given === undefined ? 1 : 0)) {
      const prefix = run.program.endsWith('chmod') ? '' : `${run.program} `;
      run.emit({ kind: 'permissions', target: run.locate(path), recursive: run.has('-R'), change: prefix + change });
    }
  },
});

function patch(run: Invocation): void {
  const [original, patchFile = run.value('-i')] = run.operands;
  const inFolder = run.from(run.value('-d') ?? '.');
  if (original !== undefined) inFolder.write(original, { mode: 'edit' });
  else
    applyPatch(inFolder, (patchFile ? run.peek(patchFile) : run.stdin) ?? Unknown.output, Number(run.value('-p') ?? 0));
}

/** Programs that delete files, or change them where they are. */
export const FILE_PROGRAMS: Catalog = {
  'rm|grm|srm|unlink': { options: '-r,-R,--recursive -f,--force', abbreviates: true, model: remove },
  'trash|trash-put|rmtrash': {
    model(run) {
      for (const path of run.operands) run.delete(path, { recursive: true, movedTo: `/tmp/${Unknown.name}` });
    },
  },
  'rename|perl-rename': {
    dryRun: '-n --dry-run --no-act',
    model(run) {
      // The Perl program takes one expression before the files, and the util-linux one takes two words.
      const files = run.operands.slice(/^(?:s|y|tr)\W/.test(run.operands[0] ?? '') ? 1 : 2);
      for (const path of files) run.delete(path, { movedTo: `${path}.${Unknown.name}` });
    },
  },
  gio: { subcommands: { 'trash|remove': { model: (run) => run.exec(['trash', '--', ...run.operands]) } } },
  mkdir: { options: '-m,--mode=', model: create },
  'touch|mkfifo': { options: '-d,--date= -r,--reference= -t= -m=?', model: create },
  'truncate|gtruncate': { options: '-s,--size= -r,--reference=', model: wipe },
  'shred|gshred|wipe': { options: '-n,--iterations= -s,--size= -u,--remove', model: wipe },
  'dd|gdd|dcfldd': { model: dd },
  'chmod|gchmod|chown|gchown|chgrp|chattr|chflags': permissions(),
  setfacl: permissions('-m,--modify,-x,--remove,--set='),
  patch: {
    options: '-p,--strip= -i,--input= -d,--directory= -o= -r= -F= -B= -z=',
    dryRun: '--dry-run --check',
    model: patch,
  },
  'apply_patch|applypatch': { model: (run) => applyPatch(run, run.operands[0] ?? run.stdin ?? '') },
};
