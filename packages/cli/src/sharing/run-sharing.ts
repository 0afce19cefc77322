import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Bundle } from '@checkrein/sdk/wire';
import { type AdminOptions, adminClient } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import { confirm } from '../installer/confirm.ts';
import { counted } from '../report/counted.ts';
import { jsonLine, printable } from '../report/printable.ts';

interface ImportFlags extends AdminOptions {
  file: string;
  replace: boolean;
  dryRun: boolean;
  yes: boolean;
}

const listed = (lines: string[]) => lines.map((line) => `  ${printable(line)}\n`).join('');

function readBundle(path: string, name: string): Bundle {
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${name} is not JSON in UTF-8: ${printable((error as Error).message)}`);
  }
}

export async function runExport(context: Context, flags: AdminOptions & { agents?: string[] }): Promise<void> {
  const { bundle } = await (await adminClient(context, flags)).config.export({ agents: flags.agents });
  context.stdout.write(`${JSON.stringify(bundle, null, 2)}\n`);
  if (bundle.removed.length > 0) context.stderr.write(`Credentials were taken out of:\n${listed(bundle.removed)}`);
}

export async function runImport(context: Context, flags: ImportFlags): Promise<void> {
  const { file, replace, dryRun, yes, json } = flags;
  const bundle = readBundle(resolve(context.cwd, file), file);
  const { config } = await adminClient(context, flags);
  let result = await config.import({ bundle, replace, dry_run: true });
  const { length } = result.changes;
  const summary =
    length > 0 ? `${counted(length, 'change')}:\n${listed(result.changes)}` : 'All of it is here already.\n';
  if (!json || !(yes || dryRun)) (json ? context.stderr : context.stdout).write(summary);
  if (length > 0 && !dryRun) {
    if (!yes) await confirm(context, 'Import this?');
    result = await config.import({ bundle, replace });
  }
  if (json) context.stdout.write(jsonLine(result));
  else if (result.applied) context.stdout.write(`Imported.\n${listed(result.to_do)}`);
}
