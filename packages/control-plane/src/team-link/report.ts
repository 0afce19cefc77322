import type { StateLayout } from '@checkrein/sdk/local';
import type { SyncRequest } from '@checkrein/sdk/wire';
import { realPath } from '@checkrein/sdk/world';
import { version } from '../../package.json';
import { type Bundle, verifiedBundle } from './bundle.ts';
import { keepDoctorResult } from './doctor-result.ts';
import { type Link, readLink } from './link-file.ts';
import { callTeam } from './team-server.ts';

const TIMEOUT_MS = 3000;

/** What a laptop tells its team of itself. */
export const reportOf = ({ excluded }: Link, bundle: Bundle | undefined) => ({
  version,
  bundle_version: bundle?.version ?? 0,
  policy_hash: bundle?.hash ?? '',
  excluded_folders: new Set(excluded.map(realPath)).size,
});

/** For a laptop whose daemon has gone with its last hook. @throws if the team cannot be told. */
export async function reportUnguarded({ folder }: StateLayout, env: NodeJS.ProcessEnv): Promise<void> {
  const link = readLink(folder);
  if (!link) return;
  const doctor = { at: new Date().toISOString(), ok: false, hosts: [] };
  keepDoctorResult(folder, doctor);
  const request: SyncRequest = {
    ...reportOf(link, verifiedBundle(link.bundle, link.key)),
    doctor,
    waiting: [],
    wait_ms: 0,
  };
  await callTeam(link, 'sync', request, { timeoutMs: TIMEOUT_MS, env });
}
