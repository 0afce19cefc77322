export { type IsolatedCopy, isolate, leftCopies } from './isolated-copy.ts';
export { discardCopy, hasChanges, type MergeResult, mergeBack } from './merge-back.ts';
export type { Conflict } from './merge-files.ts';
export { removeTree } from './tree.ts';
