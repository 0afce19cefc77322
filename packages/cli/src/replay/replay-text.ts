import { localTime } from '../ledger/entry.ts';
import { counted } from '../report/counted.ts';
import type { Palette } from '../report/palette.ts';
import { shortened } from '../report/printable.ts';
import { fitted } from '../report/screen.ts';
import { MAX_RECORD_BYTES } from './lines.ts';
import type { ReplayResult, RuleTally } from './tally.ts';

const dayOf = (iso: string | null) => (iso ? localTime(iso).slice(0, 10) : 'undated   ');

function ruleLines({ rule, decision, reason, count, examples }: RuleTally, palette: Palette, columns: number) {
  return [
    '',
    `${palette[decision](decision)} ${palette.bold(shortened(rule, 64))}, ${counted(count, 'call')}`,
    palette.dim(fitted('  ', reason, columns)),
    ...examples.map(({ at, agent, input }) => fitted(`  ${dayOf(at)}  ${shortened(agent, 28)}  `, input, columns)),
  ];
}

function skipLines({ skipped: { damaged, oversized, unreadableFiles }, source }: ReplayResult): string[] {
  const tooLong = source === 'ledger' ? 'that the ledger cut short' : `over ${MAX_RECORD_BYTES / 2 ** 20} MB`;
  const parts = [
    damaged > 0 && counted(damaged, 'unreadable record'),
    oversized > 0 && `${counted(oversized, 'record')} ${tooLong}`,
    unreadableFiles > 0 && `${counted(unreadableFiles, 'file')} that could not be opened`,
  ].filter(Boolean);
  return parts.length > 0 ? [`Skipped ${parts.join(', ')}.`] : [];
}

export function replayLines(result: ReplayResult, palette: Palette, columns: number): string[] {
  const { calls, source, decisions, dependsOnDisk, undoable, newlyStopped, noLongerStopped } = result;
  if (calls === 0) return [`No calls to replay in the ${source}.`, ...skipLines(result)];
  const hosts = Object.entries(result.hosts).map(([host, count]) => `${host || 'unnamed'} ${count}`);
  const days = [...new Set([dayOf(result.from), dayOf(result.to)])].join(' to ');
  return [
    `Replayed ${counted(calls, 'call')} from the ${source}, ${days}. Nothing was run.`,
    palette.dim(fitted('', hosts.join(', '), columns)),
    ...result.rules.flatMap((rule) => ruleLines(rule, palette, columns)),
    '',
    palette.bold(`${decisions.deny} denied, ${decisions.ask} asked: ${result.promptsPer100} prompts per 100 calls.`),
    ...(source === 'ledger'
      ? [`Against the ledger: ${newlyStopped} newly stopped, ${noLongerStopped} no longer stopped.`]
      : []),
    ...(undoable > 0 ? [`${counted(undoable, 'call')} would have passed with a snapshot, for "checkrein undo".`] : []),
    'Files and git are judged as they are today.',
    ...(dependsOnDisk > 0
      ? [`With unsaved work at the time, up to ${dependsOnDisk} more ask: ${result.promptsPer100AtMost} per 100.`]
      : []),
    ...skipLines(result),
  ];
}
