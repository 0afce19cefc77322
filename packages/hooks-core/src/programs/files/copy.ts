import type { WriteMode } from '../../effects/effect.ts';
import { Unknown, type Value } from '../../effects/value.ts';
import { baseName } from '../../paths/posix-path.ts';
import type { Catalog, Invocation } from '../program.ts';

const ALWAYS_A_FOLDER = /(?:^|\/)\.{0,2}$|^(?:\/private)?(?:\/var)?\/tmp$/;

function isFolder(run: Invocation, path: Value): boolean {
  if (ALWAYS_A_FOLDER.test(path)) return true;
  const { path: real, zone, elsewhere } = run.locate(path);
  if (zone === 'home-root' || zone === 'project-root' || run.notes.has(`folder ${real}`)) return true;
  return !elsewhere && run.world.kind(real) === 'directory';
}

/** Where `source` ends up when it is copied or moved to `destination`. */
export function destinationOf(run: Invocation, source: Value, destination: Value, intoFolder = false): Value {
  return intoFolder || isFolder(run, destination) ? `${destination}/${baseName(source)}` : destination;
}

/** The source and destination of each file, for `cp` and the programs that take operands as it does. */
function transfers(run: Invocation): [source: Value, destination: Value][] {
  const folder = run.value('-t');
  const sources = folder === undefined ? run.operands.slice(0, -1) : run.operands;
  const destination = folder ?? run.operands.at(-1) ?? '';
  const intoFolder = folder !== undefined || sources.length > 1;
  return sources.map((source) => [
    source,
    run.has('-T') ? destination : destinationOf(run, source, destination, intoFolder),
  ]);
}

const modeOf = (run: Invocation): WriteMode => (run.has('-n', '-b') ? 'create' : 'replace');

function copy(run: Invocation): void {
  for (const [source, destination] of transfers(run)) {
    const content = run.read(source, { recursive: run.has('-r', '-a') });
    run.write(destination, { mode: source === '/dev/null' ? 'edit' : modeOf(run), content });
  }
}

function move(run: Invocation): void {
  for (const [source, destination] of transfers(run)) {
    const { role, path } = run.locate(source);
    run.spend(run.written.length >> 8);
    const carriesContent = role === 'env-file' || run.written.includes(path);
    const content = carriesContent ? run.read(source) : Unknown.output;
    run.delete(source, { recursive: true, movedTo: destination === '/dev/null' ? undefined : destination });
    run.write(destination, { mode: modeOf(run), content });
  }
}

function link(run: Invocation): void {
  const [only = ''] = run.operands;
  const pairs = run.operands.length === 1 && !run.has('-t') ? [[only, baseName(only)] as const] : transfers(run);
  for (const [target, into] of pairs) {
    // With `-n`, a link to a folder is replaced and not entered.
    const path = run.has('-n') && run.operands.length === 2 ? (run.operands[1] ?? into) : into;
    run.write(path, { mode: run.has('-f') ? 'replace' : 'create' });
    run.link(path, run.has('-s') ? target : run.locate(target).path);
  }
}

const TRANSFER_OPTIONS = '-t,--target-directory= -T,--no-target-directory -S,--suffix= -b,--backup';

export const COPY_PROGRAMS: Catalog = {
  'cp|gcp|ditto': {
    options: `${TRANSFER_OPTIONS} -r,-R,--recursive -a,--archive -n,--no-clobber`,
    abbreviates: true,
    model: copy,
  },
  'mv|gmv': { options: `${TRANSFER_OPTIONS} -n,--no-clobber`, abbreviates: true, model: move },
  'ln|gln': { options: `${TRANSFER_OPTIONS} -s,--symbolic -f,--force -n,-h,--no-dereference`, model: link },
  'install|ginstall': {
    options: `${TRANSFER_OPTIONS} -m,--mode= -o,--owner= -g,--group= -d,--directory`,
    model: (run) => (run.has('-d') ? undefined : copy(run)),
  },
};
