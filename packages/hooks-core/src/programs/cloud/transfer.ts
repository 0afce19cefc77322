import { Unknown, type Value } from '../../effects/value.ts';
import { baseName } from '../../paths/posix-path.ts';
import type { Invocation } from '../program.ts';

const isBucketUrl = (path: Value): boolean => /^[a-z][a-z\d]*:\/\//.test(path);

export interface Transfer {
  isRemote?: (path: Value) => boolean;
  recursive?: boolean;
  /** Whatever the source lacks is deleted at the destination. */
  mirrors?: boolean;
}

/** Copies the operands to the last one, between this machine and a storage service. */
export function transfer(
  run: Invocation,
  { isRemote = isBucketUrl, recursive = false, mirrors = false }: Transfer,
): void {
  const target = run.operands.at(-1);
  if (target === undefined) return;
  for (const source of run.operands.slice(0, -1)) {
    if (isRemote(target)) {
      if (!isRemote(source)) upload(run, target, [source], recursive);
    } else if (target === '-') {
      run.print(run.fetch(source));
    } else {
      const content = isRemote(source) ? run.fetch(source) : Unknown.output;
      const intoFolder = /(?:^|\/)\.{0,2}$/.test(target) || run.world.kind(run.locate(target).path) === 'directory';
      if (recursive) run.write(target, { mode: 'create', content });
      else run.write(intoFolder ? `${target}/${baseName(source)}` : target, { content });
    }
  }
  if (!mirrors) return;
  if (isRemote(target)) run.perform('tear-down');
  else run.delete(target, { recursive: true });
}

/** Sends files to a service. `-` is the input. */
export function upload(run: Invocation, url: Value, paths: readonly Value[], recursive = false): void {
  for (const path of paths) run.send(url, path === '-' ? (run.stdin ?? '') : run.read(path, { recursive }));
}
