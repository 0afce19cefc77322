import type { DeviceRow, InviteRow } from '@checkrein/sdk/wire';
import { UsageError } from 'clipanion';
import { type AdminOptions, adminClient } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import { localTime } from '../ledger/entry.ts';
import { counted } from '../report/counted.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { shortHash } from './link-text.ts';

/** A laptop's own daemon listens on loopback alone, so it is never the server that is meant. */
async function teamServer(context: Context, options: AdminOptions) {
  const url = options.url ?? context.env.CHECKREIN_URL;
  if (!url) throw new UsageError("name the team's server with --url or CHECKREIN_URL.");
  const { devices } = await adminClient(context, options);
  return { devices, origin: new URL(url).origin };
}

function doctorText({ doctor }: DeviceRow): string {
  if (!doctor) return 'no doctor result';
  const faults = doctor.hosts.filter(({ status }) => status !== 'guarded').map(({ host }) => host);
  return doctor.ok ? 'doctor ok' : `DOCTOR FAILS${faults.length > 0 ? ` for ${faults.join(', ')}` : ''}`;
}

function deviceLines(device: DeviceRow): string {
  const { id, state, name, owner, version, policy_hash, lost_entries, excluded_folders } = device;
  const facts = [
    `last contact ${localTime(device.last_contact_at)}`,
    `version ${version}`,
    `policy ${shortHash(policy_hash)}${device.policy_current ? '' : ' (not current)'}`,
    doctorText(device),
    ...(excluded_folders > 0 ? [counted(excluded_folders, 'excluded folder')] : []),
    ...(lost_entries > 0 ? [`entries lost: ${lost_entries}`] : []),
  ];
  const head = `${id}  ${(state === 'silent' ? 'SILENT' : state).padEnd(7)}  ${name} (${owner})`;
  return `${printable(head)}\n  ${printable(facts.join(' · '))}\n`;
}

const inviteLine = ({ id, owner, expires_at }: InviteRow) =>
  `${printable(`${id}  until ${localTime(expires_at)}  ${owner}`)}\n`;

function hoursIn(flag: string, given: string | undefined): number | undefined {
  if (given === undefined || Number(given) > 0) return given === undefined ? undefined : Number(given);
  throw new UsageError(`${flag} takes a number of hours, such as 24 or 0.5.`);
}

export async function listDevices(context: Context, options: AdminOptions): Promise<void> {
  const list = await (await teamServer(context, options)).devices.list();
  const lines = list.devices.map(deviceLines).join('') || 'No laptop is connected. Run "checkrein devices invite".\n';
  context.stdout.write(options.json ? jsonLine(list) : lines);
}

export async function inviteDevice(
  context: Context,
  options: AdminOptions & { owner: string; hours?: string; silentAfter?: string },
): Promise<void> {
  const { devices, origin } = await teamServer(context, options);
  const invite = await devices.invite({
    owner: options.owner,
    expires_in_hours: hoursIn('--hours', options.hours),
    silent_after_hours: hoursIn('--silent-after', options.silentAfter),
  });
  const command = `checkrein connect ${origin} --invite ${invite.code}`;
  context.stdout.write(options.json ? jsonLine({ ...invite, command }) : `${printable(command)}\n`);
  const note = `Send this to ${invite.owner}. It pairs one laptop until ${localTime(invite.expires_at)}.`;
  if (!options.json) context.stderr.write(`${printable(note)}\n`);
}

export async function listInvites(context: Context, options: AdminOptions): Promise<void> {
  const list = await (await teamServer(context, options)).devices.invites();
  context.stdout.write(options.json ? jsonLine(list) : list.invites.map(inviteLine).join('') || 'No invite is open.\n');
}

export async function revokeDevice(context: Context, options: AdminOptions & { id: string }): Promise<void> {
  const { devices } = await teamServer(context, options);
  const { id, json } = options;
  if (id.startsWith('inv_')) {
    const invite = await devices.withdrawInvite(id);
    context.stdout.write(json ? jsonLine(invite) : `${printable(`Withdrew the invite for ${invite.owner}.`)}\n`);
    return;
  }
  const device = await devices.revoke(id);
  context.stdout.write(json ? jsonLine(device) : deviceLines(device));
}
