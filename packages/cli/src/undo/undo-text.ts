import type { SnapshotSummary, UndoChange, UndoPreview, UndoResult } from '@checkrein/control-plane/snapshots';
import { localTime } from '../ledger/entry.ts';
import type { Palette } from '../report/palette.ts';
import { printable, shortened } from '../report/printable.ts';

const MAX_CHANGES = 100;
const MAX_DIFF_LINES = 40;
const MAX_LINE = 200;
const LATER_EDITS = { no: '', yes: 'edited after the call', unknown: 'may have been edited after the call' };

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const text = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join('');

const capped = (lines: readonly string[], limit: number, indent = '') =>
  lines.length > limit ? [...lines.slice(0, limit), `${indent}… and ${lines.length - limit} more`] : [...lines];

function snapshotLine(
  { id, at, kind, agent, tool, command, changed, undone }: SnapshotSummary,
  palette: Palette,
): string {
  const unknown = kind === 'checkpoint' ? 'unsaved work' : 'unconfirmed';
  const extent = undone ? 'undone' : changed ? counted(changed.count, 'change') : unknown;
  const cause = shortened(kind === 'call' ? `${tool}: ${command}` : command, 100);
  return [palette.bold(id), localTime(at), extent.padEnd(12), shortened(agent, 40), cause].join('  ');
}

export function listText(snapshots: readonly SnapshotSummary[], palette: Palette): string {
  if (snapshots.length === 0) return 'There are no snapshots here.\n';
  return text(
    snapshots.flatMap((snapshot, at) => {
      const { session } = snapshot;
      const isFirst = session !== '' && session !== snapshots[at - 1]?.session;
      return [...(isFirst ? [palette.dim(`session ${printable(session)}`)] : []), snapshotLine(snapshot, palette)];
    }),
  );
}

function shownPath(path: string, { snapshots: [first] }: UndoPreview): string {
  const folder = `${first?.project ?? first?.cwd}/`;
  return printable(path.startsWith(folder) ? path.slice(folder.length) : path);
}

function changeLines(
  { path, action, kind, laterEdit, diff }: UndoChange,
  preview: UndoPreview,
  palette: Palette,
): string[] {
  const name = shownPath(path, preview) + (kind === 'folder' ? '/' : '');
  const warning = laterEdit === 'no' ? '' : palette.ask(`  (${LATER_EDITS[laterEdit]})`);
  const paint = (line: string) => ({ '+': palette.allow, '-': palette.deny })[line.charAt(0)] ?? palette.dim;
  const hunks = diff?.split('\n').map((line) => `    ${paint(line)(shortened(line, MAX_LINE))}`) ?? [];
  return [`  ${action.padEnd(7)}  ${name}${warning}`, ...capped(hunks, MAX_DIFF_LINES, '    ')];
}

export function previewText(preview: UndoPreview, palette: Palette): string {
  const { snapshots, changes } = preview;
  if (changes.length === 0) return 'There is nothing to undo.\n';
  // What would replace a later edit comes first, so that a long list cannot hide it.
  const edited = changes.filter(({ laterEdit }) => laterEdit !== 'no');
  const ordered = [...edited, ...changes.filter(({ laterEdit }) => laterEdit === 'no')];
  const entries = ordered.map((change) => changeLines(change, preview, palette).join('\n'));
  const certainty = edited.every(({ laterEdit }) => laterEdit === 'yes') ? 'overwrites' : 'may overwrite';
  const warning = `This ${certainty} later edits to ${counted(edited.length, 'path')}. They are saved first.`;
  return text([
    ...capped(
      snapshots.map((snapshot) => snapshotLine(snapshot, palette)),
      MAX_CHANGES,
    ),
    '',
    ...capped(entries, MAX_CHANGES, '  '),
    '',
    ...(edited.length > 0 ? [palette.ask(warning)] : []),
  ]);
}

export function resultText(result: UndoResult, palette: Palette): string {
  const { changes, failures, undoId } = result;
  if (!undoId) return '';
  const failed = failures.map(({ path, why }) =>
    palette.deny(`Not restored: ${shownPath(path, result)}: ${printable(why)}`),
  );
  return text([
    ...capped(failed, MAX_CHANGES),
    `Restored ${counted(changes.length - failures.length, 'path')}. To take this back: checkrein undo ${undoId}`,
  ]);
}
