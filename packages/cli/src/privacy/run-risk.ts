import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { compileLayer, type Policy, redact } from '@checkrein/hooks-core';
import { parsePolicy } from '@checkrein/hooks-core/policy';
import { pseudonymFor, ruleList, screenText } from '@checkrein/hooks-core/privacy';
import { lineFinder } from '@checkrein/hooks-core/scanning';
import type { Context } from '../context.ts';
import { workplaceOf } from '../policy/workplace.ts';
import { writePolicyNotes } from '../report/policy-notes.ts';
import { jsonLine, printable, shortened } from '../report/printable.ts';

interface Options {
  json: boolean;
  policy?: string;
}

const MAX_SHOWN_HITS = 50;
const BLOCKED = 77;

function layerOf({ home, cwd }: Context, text: string, describe: (line: number | undefined) => string): Policy {
  const parsed = parsePolicy(text, { home, cwd });
  if ('document' in parsed) return [compileLayer(parsed.document, { name: 'user', trusted: true })];
  throw new Error(parsed.problems.map(({ line, message }) => `${describe(line)}: ${message}`).join('\n'));
}

/** The layers of `file`, or else those that hold in the current folder. */
export async function policyFor(context: Context, file?: string): Promise<Policy> {
  if (file)
    return layerOf(context, readFileSync(resolve(context.cwd, file), 'utf8'), (line) => `${file}, line ${line}`);
  const { projectRoot, policies } = workplaceOf(context);
  const loaded = await policies.load(projectRoot);
  writePolicyNotes(context, loaded);
  return loaded.policy;
}

function table(rows: readonly string[][]): string {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows
    .map(
      (row) =>
        `${printable(
          row
            .map((cell, at) => cell.padEnd(widths[at] ?? 0))
            .join('  ')
            .trimEnd(),
        )}\n`,
    )
    .join('');
}

export async function listRules(context: Context, { json, policy }: Options): Promise<void> {
  const list = ruleList(await policyFor(context, policy));
  const rows = list.rules.map(({ id, category, level = '', inbound, outbound, finds, needs_keywords }) => [
    id,
    category,
    level,
    inbound,
    outbound,
    needs_keywords ? `${finds} (no keywords yet)` : finds,
  ]);
  context.stdout.write(
    json ? jsonLine(list) : table([['RULE', 'CATEGORY', 'LEVEL', 'INBOUND', 'OUTBOUND', 'FINDS'], ...rows]),
  );
}

export async function testText(
  context: Context,
  options: Options & { text?: string; pattern?: string; outbound: boolean; tool?: string },
): Promise<number> {
  const { pattern, tool } = options;
  const draft = { riskRules: { custom: [{ id: 'pattern', pattern, action: 'redact' }] } };
  const policy = [
    ...(await policyFor(context, options.policy)),
    ...(pattern === undefined ? [] : layerOf(context, JSON.stringify(draft), () => '--pattern')),
  ];
  const text = options.text ?? (await readAll(context.stdin));
  const direction = options.outbound ? 'outbound' : 'inbound';
  const pseudonym = (rule: string) => pseudonymFor(rule, '0'.repeat(64));
  const { decision, level, findings, hits, text: passed } = screenText({ text, direction, tool, policy, pseudonym });
  const lineAt = lineFinder(text);
  const isSecret = (id: string) => findings.some(({ rule, category }) => rule === id && category === 'credentials');
  const rows = hits
    .slice(0, MAX_SHOWN_HITS)
    .map(({ rule, action, start, end }) => [
      `line ${lineAt(start)}`,
      rule,
      action,
      isSecret(rule) ? '' : shortened(redact(text.slice(start, end)), 60),
    ]);
  const more = hits.length > rows.length ? `and ${hits.length - rows.length} more\n` : '';
  const result = options.text !== undefined && redact(passed) !== text ? `${printable(redact(passed))}\n` : '';
  context.stdout.write(
    options.json
      ? jsonLine({ decision, level, findings, hits, text: redact(passed) })
      : `${table(rows)}${more}${decision}${level ? `, level ${level}` : ''}\n${result}`,
  );
  return decision === 'block' ? BLOCKED : 0;
}
