import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export interface ProcessFacts {
  pid: number;
  parent: number;
  /** Tells the process from a later one with its pid. */
  started: string;
}

function fromProc(pid: number): ProcessFacts[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    // The name before these fields may hold anything.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return [{ pid, parent: Number(fields[1]), started: fields[19] ?? '' }];
  } catch {
    return [];
  }
}

export function allProcesses(): ProcessFacts[] {
  if (process.platform === 'linux') return readdirSync('/proc').map(Number).filter(Boolean).flatMap(fromProc);
  if (process.platform === 'win32') return [];
  const listed = execFileSync('/bin/ps', ['-A', '-o', 'pid=,ppid=,lstart='], { encoding: 'utf8', env: { TZ: 'UTC' } });
  return Array.from(listed.matchAll(/^ *(\d+) +(\d+) +(.+)$/gm), ([, pid, parent, started = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    started: started.trim(),
  }));
}

const MAX_DEPTH = 200;

/** The process, its parent and so on. */
export function lineageOf(pid: number): ProcessFacts[] {
  const all = process.platform === 'linux' ? undefined : allProcesses();
  const find = (wanted: number) => (all ?? fromProc(wanted)).find((facts) => facts.pid === wanted);
  const lineage: ProcessFacts[] = [];
  for (let facts = find(pid); facts && lineage.length < MAX_DEPTH; facts = find(facts.parent)) lineage.push(facts);
  return lineage;
}
