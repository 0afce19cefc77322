export { spoolDraft } from '../spool/spool.ts';
export { listSnapshots, type SnapshotQuery, type SnapshotSummary } from './listing.ts';
export type { UndoChange } from './preview.ts';
export { Undo, type UndoPreview, type UndoResult, type UndoTarget } from './undo.ts';
