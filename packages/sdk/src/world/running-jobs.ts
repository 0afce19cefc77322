// A hook belongs to a job if it descends from the job's runner. Unlike a variable, a project cannot change that.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from './disk.ts';
import { lineageOf, type ProcessFacts } from './processes.ts';

const nameOf = ({ pid, started }: ProcessFacts) => `${pid}-${started.replace(/\W/g, '')}`;

/** Leaves a note for this process's descendants. Returns the function that takes it back. */
function announce(folder: string, note: string): () => void {
  const [self] = lineageOf(process.pid);
  if (!self) return () => {};
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(folder)) {
    const [runner] = lineageOf(Number.parseInt(name, 10));
    if (!runner || nameOf(runner) !== name) rmSync(join(folder, name), { force: true });
  }
  const path = join(folder, nameOf(self));
  writeFileSync(path, note, { mode: 0o600 });
  return () => rmSync(path, { force: true });
}

/** The path of the outermost note above a process, which is the one from the runner that a person started. */
function noteAbove(folder: string, pid: number): string | undefined {
  const names = statOf(folder) ? readdirSync(folder) : [];
  const name =
    names.length > 0 &&
    lineageOf(pid)
      .map(nameOf)
      .findLast((one) => names.includes(one));
  return name ? join(folder, name) : undefined;
}

export const announceJob = (stateFolder: string, job: string) => announce(join(stateFolder, 'running-jobs'), job);
export function jobOfProcess(stateFolder: string, pid: number): string | undefined {
  const note = noteAbove(join(stateFolder, 'running-jobs'), pid);
  return note && readFileSync(note, 'utf8');
}

export const announceIncognito = (stateFolder: string) => announce(join(stateFolder, 'running-incognito'), '');
/** A file that exists for as long as the incognito runner above a process runs. */
export const incognitoRunnerOf = (stateFolder: string, pid: number) =>
  noteAbove(join(stateFolder, 'running-incognito'), pid);
