// What the command line does to connect and disconnect. The daemon follows the link file.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { askDaemon, createStateFolder, daemonEnvironment, type StateLayout } from '@checkrein/sdk/local';
import { OutboundError } from '@checkrein/sdk/outbound';
import type { Paired } from '@checkrein/sdk/wire';
import { version } from '../../package.json';
import { newSecret } from '../access/secret.ts';
import { draftChange } from '../ledger/admin-change.ts';
import { spoolDraft } from '../spool/spool.ts';
import { openBundle } from './bundle.ts';
import { doctorFile } from './doctor-result.ts';
import { type Link, linkFile, linkStamp, readLink, writeLink } from './link-file.ts';
import { type Contact, type LinkStatus, statusOf } from './status.ts';
import { keepTeamHalts } from './team-halts.ts';
import { callTeam, isRevocation } from './team-server.ts';

const TIMEOUT_MS = 10_000;
const TRIES = 3;
const RETRY_MS = 300;
const USER = { id: 'cli', name: 'command line' };

export interface Invitation extends Pick<Link, 'url' | 'excluded'> {
  invite: string;
  name: string;
}

/** Makes a running daemon look at the link file now. */
async function daemonsContact(layout: StateLayout): Promise<Contact | undefined> {
  const reply = await askDaemon(layout, { words: ['team'], body: Buffer.alloc(0) }, TIMEOUT_MS);
  return typeof reply === 'string' || reply.exitCode !== 0 ? undefined : JSON.parse(reply.stdout);
}

export async function linkStatus(layout: StateLayout): Promise<LinkStatus | undefined> {
  const contact = linkStamp(layout.folder) ? await daemonsContact(layout) : undefined;
  const link = readLink(layout.folder);
  return link && statusOf(link, contact);
}

async function pairWith(server: Pick<Link, 'url' | 'credential'>, body: object, env: NodeJS.ProcessEnv) {
  for (let tries = 1; ; tries++) {
    try {
      return await callTeam<Paired>(server, 'pair', body, { timeoutMs: TIMEOUT_MS, env });
    } catch (cause) {
      if (!(cause instanceof OutboundError && cause.sent) || tries === TRIES)
        throw new Error(`cannot pair with ${server.url}: ${(cause as Error).message}.`, { cause });
      await sleep(RETRY_MS);
    }
  }
}

export async function connect(
  layout: StateLayout,
  { url, invite, name, excluded }: Invitation,
  env: NodeJS.ProcessEnv,
) {
  createStateFolder(layout);
  const server = { url, credential: newSecret('device') };
  const { device, workspace, key, bundle } = await pairWith(server, { invite, name, version }, env);
  if (!bundle?.payload) throw new Error(`${url} is no Checkrein server.`);
  const { controls } = openBundle(bundle, key);
  const connectedAt = new Date().toISOString();
  const { NODE_EXTRA_CA_CERTS, SSL_CERT_FILE } = daemonEnvironment(layout, env);
  const certificates = { NODE_EXTRA_CA_CERTS, SSL_CERT_FILE };
  writeLink(layout.folder, { ...server, device, workspace, key, bundle, excluded, connectedAt, certificates });
  keepTeamHalts(layout.folder, controls.halts);
  spoolDraft(layout, draftChange(USER, 'team.connect', { url, device: device.id }));
}

/** Returns why the team could not be told, if it could not. A damaged link file is removed too. */
export async function disconnect(layout: StateLayout, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const link = await Promise.resolve(layout.folder)
    .then(readLink)
    .catch(() => undefined);
  rmSync(linkFile(layout.folder), { force: true });
  await daemonsContact(layout);
  keepTeamHalts(layout.folder, []);
  rmSync(doctorFile(layout.folder), { force: true });
  spoolDraft(layout, draftChange(USER, 'team.disconnect', { url: link?.url }));
  if (!link) return 'the link file was damaged';
  return callTeam(link, 'leave', {}, { timeoutMs: TIMEOUT_MS, env }).then(
    () => undefined,
    (error) => (isRevocation(error) ? undefined : error.message),
  );
}
