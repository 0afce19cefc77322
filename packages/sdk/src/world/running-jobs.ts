// A hook belongs to a job if it descends from the job's runner. Unlike a variable, a project cannot change that.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from './disk.ts';
import { lineageOf, type ProcessFacts } from './processes.ts';

const folderIn = (stateFolder: string) => join(stateFolder, 'running-jobs');
const nameOf = ({ pid, started }: ProcessFacts) => `${pid}-${started.replace(/\W/g, '')}`;

/** Notes that this process runs a job. Returns the function that takes the note back. */
export function announceJob(stateFolder: string, job: string): () => void {
  const folder = folderIn(stateFolder);
  const [self] = lineageOf(process.pid);
  if (!self) return () => {};
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(folder)) {
    const [runner] = lineageOf(Number.parseInt(name, 10));
    if (!runner || nameOf(runner) !== name) rmSync(join(folder, name), { force: true });
  }
  const path = join(folder, nameOf(self));
  writeFileSync(path, job, { mode: 0o600 });
  return () => rmSync(path, { force: true });
}

/** The outermost job that a process runs under, which is the one that a person started. */
export function jobOfProcess(stateFolder: string, pid: number): string | undefined {
  const folder = folderIn(stateFolder);
  const names = statOf(folder) ? readdirSync(folder) : [];
  const name =
    names.length > 0 &&
    lineageOf(pid)
      .map(nameOf)
      .findLast((one) => names.includes(one));
  return name ? readFileSync(join(folder, name), 'utf8') : undefined;
}
