import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Checkrein } from '@checkrein/sdk';
import type { PolicyPreview, PolicyReplay } from '@checkrein/sdk/wire';
import { type AdminOptions, adminClient } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import { confirm } from '../installer/confirm.ts';
import { localTime } from '../ledger/entry.ts';
import { counted } from '../report/counted.ts';
import { jsonLine, printable, shortened } from '../report/printable.ts';

const SHOWN_CALLS = 10;

type PolicyFile = Checkrein['policy'];
type Previewing = AdminOptions & { days: string };
type Changing = Previewing & { yes: boolean; note?: string };

const policyOf = async (context: Context, flags: AdminOptions) => (await adminClient(context, flags)).policy;
const lines = (text: string) => text.replace(/[^\r\n]+/g, printable).replace(/\r/g, '');
const read = ({ cwd }: Context, file: string) => readFileSync(resolve(cwd, file), 'utf8');

function wholeNumber(text: string, what: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Error(`${what} takes a whole number, not ${JSON.stringify(text)}.`);
  return Number(text);
}

function describeReplay({ sample_size, window_days, stricter, looser, changes }: PolicyReplay): string {
  const calls = changes
    .slice(0, SHOWN_CALLS)
    .map(
      ({ before, after, rule, input }) => `  ${before} -> ${after} (${printable(rule)}): ${shortened(input, 100)}\n`,
    );
  const sample = `${counted(sample_size, 'call')} in the last ${counted(window_days, 'day')}`;
  return `Of ${sample}, ${stricter} would be decided more strictly and ${looser} less.\n${calls.join('')}`;
}

function describe({ diff, replay, base_version, empty_groups }: PolicyPreview): string {
  if (!diff) return `It is the same as version ${base_version}.\n`;
  const groups = empty_groups.map(
    (group) => `The group ${printable(group)} has no member, so nobody can approve for it.\n`,
  );
  return `${lines(diff)}\n${replay ? describeReplay(replay) : ''}${groups.join('')}`;
}

async function preview(policy: PolicyFile, text: string, source: string, { days }: Previewing): Promise<PolicyPreview> {
  // The server refuses such a text outright, without saying what it is.
  if (text.includes('\0')) throw new Error(`${source} is not UTF-8 text. Save it as UTF-8.`);
  const result = await policy.preview({ text, days: wholeNumber(days, '--days') });
  const problems = result.problems.map(({ line, message }) => `${source}${line ? `:${line}` : ''}: ${message}`);
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return result;
}

async function change(context: Context, policy: PolicyFile, draft: PolicyPreview, { json, yes, note }: Changing) {
  if (!json || !yes) (json ? context.stderr : context.stdout).write(describe(draft));
  if (draft.diff && !yes) await confirm(context, 'Put this in force?');
  const saved = await policy.push({ text: draft.text, base_version: draft.base_version, note });
  context.stdout.write(json ? jsonLine(saved) : `Version ${saved.policy.version} is in force.\n`);
}

export async function showPolicy(context: Context, flags: AdminOptions & { at?: string }): Promise<void> {
  const version = flags.at === undefined ? undefined : wholeNumber(flags.at, '--at');
  const { policy } = await (await policyOf(context, flags)).get({ version });
  const none = '# The workspace has no policy file. "checkrein policy push FILE" sets one.\n';
  // What is piped into a file has to be pushed again unchanged.
  const text = Reflect.get(context.stdout, 'isTTY') ? lines(policy.text) : policy.text;
  context.stdout.write(flags.json ? jsonLine({ policy }) : text || none);
}

export async function diffPolicy(context: Context, flags: Previewing & { file: string }): Promise<void> {
  const draft = await preview(await policyOf(context, flags), read(context, flags.file), flags.file, flags);
  context.stdout.write(flags.json ? jsonLine(draft) : describe(draft));
}

export async function pushPolicy(context: Context, flags: Changing & { file: string }): Promise<void> {
  const policy = await policyOf(context, flags);
  await change(context, policy, await preview(policy, read(context, flags.file), flags.file, flags), flags);
}

export async function rollBackPolicy(context: Context, flags: Changing & { at: string }): Promise<void> {
  const policy = await policyOf(context, flags);
  const { text, version } = (await policy.get({ version: wholeNumber(flags.at, 'rollback') })).policy;
  const { json, yes, days, note = `Back to version ${version}` } = flags;
  await change(context, policy, await preview(policy, text, `version ${version}`, flags), { json, yes, days, note });
}

export async function listVersions(context: Context, flags: AdminOptions): Promise<void> {
  const { versions } = await (await policyOf(context, flags)).history({ limit: 200 });
  const rows = versions.map(({ version, created_at, hash, created_by, note }) =>
    printable(
      [String(version).padStart(4), localTime(created_at ?? ''), hash.slice(0, 12), created_by, note].join('  '),
    ),
  );
  context.stdout.write(flags.json ? jsonLine({ versions }) : `${rows.join('\n') || 'No version was saved yet.'}\n`);
}
