import type { PeopleList, PersonRecord } from '@checkrein/sdk/wire';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { type AdminOptions, adminClient } from './admin-client.ts';

type Named = AdminOptions & { name: string };
type Details = Named & { groups?: string[]; chat?: string[] };

const split = (lists?: string[]) => lists?.flatMap((list) => list.split(',')).filter((item) => item.trim());
const text = (lines: string[]) => lines.map((line) => `${printable(line)}\n`).join('');

function lineOf({ name, groups, chat, keys }: PersonRecord, width = 0): string {
  const held = keys.length > 0 ? `keys: ${keys.map(({ role }) => role).join(', ')}` : 'no key';
  return [name.padEnd(width), groups.join(', ') || 'no group', held, ...chat].join('  ');
}

function groupLine({ name, members, in_policy }: PeopleList['groups'][number]): string {
  const note = in_policy ? '' : '  (the policy does not name it)';
  return `${name}  ${members.join(', ') || 'has no member, so nobody can approve for it'}${note}`;
}

export async function listPeople(context: Context, options: AdminOptions): Promise<void> {
  const { json } = options;
  const list = await (await adminClient(context, options)).people.list();
  const width = Math.max(0, ...list.people.map(({ name }) => name.length));
  const unowned = list.owner_may_approve ? [] : list.unowned_keys.filter(({ role }) => role === 'member');
  const lines = [
    ...list.people.map((person) => lineOf(person, width)),
    ...unowned.map(({ id, name }) => `The key ${id} (${name}) has no owner, so the owner rule bars nobody for it.`),
  ];
  context.stdout.write(json ? jsonLine(list) : text(lines) || 'Nobody is listed. Use "checkrein people add NAME".\n');
}

export async function addPerson(context: Context, options: Details & { noKey: boolean }) {
  const { json, name, groups, chat, noKey } = options;
  const client = await adminClient(context, options);
  const person = await client.people.add({ name, groups: split(groups), chat: split(chat) });
  const created = noKey ? undefined : await client.keys.create({ owner: person.id, role: 'approver' });
  if (json) return void context.stdout.write(jsonLine({ person, key: created }));
  // The key stands alone on stdout, for a script to capture.
  if (created) context.stdout.write(text([created.key]));
  const advice = created ? ' The key answers requests and signs in to the console. It cannot be shown again.' : '';
  context.stderr.write(text([`Added ${person.name}.${advice}`]));
}

export async function setPerson(context: Context, options: Details): Promise<void> {
  const { json, name, groups, chat } = options;
  if (!groups && !chat) throw new UsageError('Give --groups, --chat or both.');
  const person = await (await adminClient(context, options)).people.update(name, {
    groups: split(groups),
    chat: split(chat),
  });
  context.stdout.write(json ? jsonLine(person) : text([lineOf(person)]));
}

export async function linkPerson(context: Context, options: Named): Promise<void> {
  const { json, name } = options;
  const { console_url, expires_at } = await (await adminClient(context, options)).people.signInLink(name);
  context.stdout.write(json ? jsonLine({ url: console_url, expires_at }) : text([console_url]));
  if (!json) context.stderr.write('It works once, within five minutes.\n');
}

export async function removePerson(context: Context, options: Named): Promise<void> {
  const { json, name } = options;
  const removed = await (await adminClient(context, options)).people.remove(name);
  const line = `Removed ${removed.name}. Keys revoked: ${removed.keys_revoked}. Laptops revoked: ${removed.laptops_revoked}.`;
  context.stdout.write(json ? jsonLine(removed) : text([line]));
}

export async function listGroups(context: Context, options: AdminOptions): Promise<void> {
  const { json } = options;
  const { groups } = await (await adminClient(context, options)).people.list();
  const lines = text(groups.map(groupLine)) || 'There are no groups. Use "checkrein groups add GROUP NAME".\n';
  context.stdout.write(json ? jsonLine({ groups }) : lines);
}

export async function changeGroup(
  context: Context,
  options: AdminOptions & { group: string; names: string[] },
  joins: boolean,
) {
  const { people } = await adminClient(context, options);
  const group = options.group.trim().toLowerCase();
  const known = (await people.list()).people;
  // Every name is checked before anything changes.
  const chosen = options.names.map((name) => {
    const person = known.find((one) => one.id === name || one.name.toLowerCase() === name.trim().toLowerCase());
    if (!person) throw new Error(`${name} is not listed. Use "checkrein people add" first.`);
    if (!joins && !person.groups.includes(group)) throw new Error(`${person.name} is not in ${group}.`);
    return person;
  });
  for (const { id, groups } of chosen)
    await people.update(id, { groups: joins ? [...groups, group] : groups.filter((name) => name !== group) });
  await listGroups(context, options);
}
