import { keepDoctorResult, linkStamp } from '@checkrein/control-plane/team-link';
import type { Diagnosis } from '@checkrein/install';
import { stateLayout } from '@checkrein/sdk/local';

/** Leaves the result for the daemon to report. Problems are left out, as they name paths. */
export function keepDiagnosis(home: string, { ok, hosts }: Diagnosis): void {
  const { folder } = stateLayout(home);
  if (!linkStamp(folder)) return;
  const faulty = new Set(hosts.filter(({ problems }) => problems.length > 0).map(({ id }) => id));
  const results = [...new Set(hosts.map(({ id }) => id))].map((host) => ({
    host,
    status: faulty.has(host) ? 'unguarded' : 'guarded',
  }));
  keepDoctorResult(folder, { at: new Date().toISOString(), ok, hosts: results });
}
