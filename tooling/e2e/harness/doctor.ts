import type { Diagnosis } from '@checkrein/install';
import type { Machine } from './machine.ts';

/** What `checkrein doctor` reports, with its exit code. */
export async function doctor(machine: Machine, ...flags: string[]): Promise<Diagnosis & { status: number | null }> {
  const { status, stdout } = await machine.cli('doctor', '--json', ...flags);
  return { status, ...JSON.parse(stdout) };
}
