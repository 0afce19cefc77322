import { Checkrein } from '@checkrein/sdk';
import type { PeopleList, PersonRecord } from '@checkrein/sdk/wire';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { adminEndpoint } from './admin-endpoint.ts';

interface Options {
  json: boolean;
}
type Named = Options & { name: string };
type Details = Named & { groups?: string[]; chat?: string[] };

const clientOf = async (context: Context) => new Checkrein(await adminEndpoint(context));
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

export async function listPeople(context: Context, { json }: Options): Promise<void> {
  const list = await (await clientOf(context)).people.list();
  const width = Math.max(0, ...list.people.map(({ name }) => name.length));
  const unowned = list.owner_may_approve ? [] : list.unowned_keys.filter(({ role }) => role === 'member');
  const lines = [
    ...list.people.map((person) => lineOf(person, width)),
    ...unowned.map(({ id, name }) => `The key ${id} (${name}) has no owner, so the owner rule bars nobody for it.`),
  ];
  context.stdout.write(json ? jsonLine(list) : text(lines) || 'Nobody is listed. Use "checkrein people add NAME".\n');
}

export async function addPerson(context: Context, { json, name, groups, chat, key }: Details & { key: boolean }) {
  const client = await clientOf(context);
  const person = await client.people.add({ name, groups: split(groups), chat: split(chat) });
  const created = key ? await client.keys.create({ owner: person.id, role: 'approver' }) : undefined;
  if (json) return void context.stdout.write(jsonLine({ person, key: created }));
  // The key stands alone on stdout, for a script to capture.
  if (created) context.stdout.write(text([created.key]));
  const advice = created ? ' The key answers requests and signs in to the console. It cannot be shown again.' : '';
  context.stderr.write(text([`Added ${person.name}.${advice}`]));
}

export async function setPerson(context: Context, { json, name, groups, chat }: Details): Promise<void> {
  if (!groups && !chat) throw new Error('Give --groups, --chat or both.');
  const person = await (await clientOf(context)).people.update(name, { groups: split(groups), chat: split(chat) });
  context.stdout.write(json ? jsonLine(person) : text([lineOf(person)]));
}

export async function linkPerson(context: Context, { json, name }: Named): Promise<void> {
  const { console_url, expires_at } = await (await clientOf(context)).people.signInLink(name);
  context.stdout.write(json ? jsonLine({ url: console_url, expires_at }) : text([console_url]));
  if (!json) context.stderr.write('It works once, within five minutes.\n');
}

export async function removePerson(context: Context, { json, name }: Named): Promise<void> {
  const removed = await (await clientOf(context)).people.remove(name);
  const line = `Removed ${removed.name}. Keys revoked: ${removed.keys_revoked}. Laptops revoked: ${removed.laptops_revoked}.`;
  context.stdout.write(json ? jsonLine(removed) : text([line]));
}

export async function listGroups(context: Context, { json }: Options): Promise<void> {
  const { groups } = await (await clientOf(context)).people.list();
  const lines = text(groups.map(groupLine)) || 'There are no groups. Use "checkrein groups add GROUP NAME".\n';
  context.stdout.write(json ? jsonLine({ groups }) : lines);
}

export async function changeGroup(
  context: Context,
  options: Options & { group: string; names: string[] },
  joins: boolean,
) {
  const { people } = await clientOf(context);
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
