import { budgetLine } from '../budget/budget-text.ts';
import type { Context } from '../context.ts';
import { localTime } from '../ledger/entry.ts';
import { counted } from '../report/counted.ts';
import { paletteFor } from '../report/palette.ts';
import { shortened } from '../report/printable.ts';
import { columnsOf, fitted, fromHome } from '../report/screen.ts';
import type { Recap } from './recap.ts';

/** With the headings, the report fits a terminal of 24 lines. */
const ROWS = 14;

interface Section {
  title: string;
  hint: string;
  rows: (() => string)[];
  unlisted?: number;
}

/** Deals the rows out in turn, so that a long section takes only what the short ones leave. */
function shares(sections: Section[]): number[] {
  let each = ROWS;
  const taken = () => sections.map(({ rows }) => Math.min(rows.length, each));
  while (taken().reduce((sum, count) => sum + count, 0) > ROWS) each--;
  return taken();
}

export function recapLines(recap: Recap, context: Context): string[] {
  const palette = paletteFor(context);
  const columns = columnsOf(context);
  const isLong = Date.now() - Date.parse(recap.since) > 86_400_000;
  const start = (id: string, at: string) => `  ${id}  ${palette.dim(localTime(at).slice(isLong ? 5 : 11, 16))}  `;
  const sections: Section[] = [
    {
      title: 'Waiting for you',
      hint: 'checkrein approve ID, or deny ID',
      rows: recap.waiting.map(
        ({ id, at, agent, input }) =>
          () =>
            fitted(`${start(id.slice(0, 12), at)}${shortened(agent, 20)}  `, input, columns),
      ),
    },
    {
      title: 'Stopped',
      hint: 'checkrein why ID',
      rows: recap.stopped.map(({ id, at, decision, rule = '', times, input }) => () => {
        const why = `${palette[decision](decision.padEnd(4))} ${shortened(rule, 24)}${times > 1 ? ` x${times}` : ''}  `;
        return fitted(start(shortened(id, 12), at) + why, input, columns);
      }),
    },
    {
      title: 'Spending',
      hint: 'checkrein budget',
      rows: recap.budgets.map((budget) => () => fitted('  ', budgetLine(budget), columns)),
    },
    {
      title: 'Files changed',
      hint: 'with the last snapshot of each',
      rows: recap.files.map(
        ({ path, undoIds: [id] }) =>
          () =>
            fitted(`  ${id}  `, fromHome(path, context.home), columns),
      ),
      unlisted: recap.unnamedFiles,
    },
    {
      title: 'Can be undone',
      hint: 'checkrein undo ID',
      // The calls that changed most are those that one looks for.
      rows: recap.snapshots
        .toSorted((a, b) => (b.changed?.count ?? 0) - (a.changed?.count ?? 0))
        .map(({ id, at, kind, tool, command, changed }) => () => {
          const cause =
            kind === 'checkpoint'
              ? 'start of a session'
              : command.startsWith('/')
                ? `${tool} ${fromHome(command, context.home)}`
                : command;
          return fitted(start(id, at) + (changed ? `${counted(changed.count, 'path')}  ` : ''), cause, columns);
        }),
    },
  ].filter(({ rows }) => rows.length > 0);

  const activity = `${counted(recap.calls, 'call')} in ${counted(recap.sessions, 'session')}`;
  const head = `Since ${localTime(recap.since).slice(0, 16)}: ${activity}${recap.approved > 0 ? `, ${recap.approved} approved` : ''}.`;
  if (sections.length === 0) return [head, 'Nothing waits, nothing was stopped, and no change to a file was recorded.'];
  const counts = shares(sections);
  const lines = sections.flatMap(({ title, hint, rows, unlisted = 0 }, at) => {
    const shown = rows.slice(0, counts[at]);
    const total = rows.length + unlisted;
    const count = shown.length < total ? `${shown.length} of ${total}` : total;
    return ['', `${palette.bold(`${title} (${count})`)}  ${palette.dim(hint)}`, ...shown.map((row) => row())];
  });
  return [head, ...lines];
}
