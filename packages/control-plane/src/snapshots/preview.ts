import { redact } from '@checkrein/hooks-core';
import { readText } from '@checkrein/sdk/world';
import { structuredPatch } from 'diff';
import { refOf } from './git-state.ts';
import { nameOf } from './observe.ts';
import type { LaterEdit, Step } from './plan.ts';
import { keepsContent } from './restore.ts';
import { type State, textOf } from './state.ts';
import type { SnapshotStore } from './store.ts';

const MAX_DIFFED_BYTES = 256 * 1024;
const MAX_EDITS = 2000;

/** What an undo does to one path. */
export interface UndoChange {
  path: string;
  /** `restore` brings back what is gone, and `revert` replaces what is there. */
  action: 'restore' | 'revert' | 'remove' | 'mode';
  kind: State['kind'];
  /** Whether it replaces an edit that was made after the call. */
  laterEdit: LaterEdit;
  /** Unified hunks from the present text to the restored one, redacted. Only for small text files. */
  diff?: string;
}

function actionOf(step: Step): UndoChange['action'] {
  const { wanted, present } = step;
  if (wanted.kind === 'missing') return 'remove';
  if (present.kind === 'missing') return 'restore';
  return keepsContent(step) || (wanted.kind === 'folder' && present.kind !== 'file' && present.kind !== 'link')
    ? 'mode'
    : 'revert';
}

function diffOf(store: SnapshotStore, { path, wanted, present, from }: Step): string | undefined {
  if (refOf(path) || wanted.kind !== 'file' || present.kind !== 'file' || !wanted.chunks) return undefined;
  if (Math.max(wanted.size, present.size) > MAX_DIFFED_BYTES) return undefined;
  const saved = Buffer.concat(wanted.chunks.map((chunk) => store.content(from, chunk)));
  const text = readText(textOf(path));
  if (text === undefined || saved.includes(0)) return undefined;
  const options = { context: 2, maxEditLength: MAX_EDITS };
  const patch = structuredPatch('', '', redact(text), redact(saved.toString()), '', '', options);
  return patch?.hunks
    .flatMap(({ oldStart, newStart, lines }) => [`@@ -${oldStart} +${newStart} @@`, ...lines])
    .join('\n');
}

export function describeStep(store: SnapshotStore, step: Step, withDiff: boolean): UndoChange {
  const { path, wanted, present, laterEdit } = step;
  const action = actionOf(step);
  const { kind } = action === 'remove' ? present : wanted;
  return { path: nameOf(path), action, kind, laterEdit, diff: withDiff ? diffOf(store, step) || undefined : undefined };
}
