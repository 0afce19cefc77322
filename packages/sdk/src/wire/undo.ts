import * as z from 'zod';
import { identifier, requiredText } from './fields.ts';

const snapshot = z.object({
  id: z.string(),
  at: z.string(),
  kind: z.enum(['call', 'checkpoint', 'undo']),
  agent: z.string(),
  session: z.string(),
  folder: z.string(),
  tool: z.string(),
  command: z.string(),
  changed: z.number().nullable().describe('How many paths the call changed. Null if nothing told that it ran.'),
  undone: z.boolean(),
});

export const snapshotListSchema = z.object({
  available: z.boolean().describe('False on a team server, which has no files of its agents.'),
  snapshots: z.array(snapshot).describe('The newest 200.'),
});

export const undoTargetSchema = z.object({
  id: identifier.optional().describe('One snapshot.'),
  session: requiredText(512).optional().describe('Or all of a session.'),
});

export const undoRequestSchema = undoTargetSchema.extend({
  digest: identifier.describe("The preview's. If the changes are no longer those, nothing is restored."),
});

const change = z.object({
  path: z.string(),
  action: z.enum(['restore', 'revert', 'remove', 'mode']),
  kind: z.string(),
  later_edit: z.enum(['no', 'yes', 'unknown']).describe('Whether it replaces an edit that was made after the call.'),
  diff: z.string().optional(),
});

export const undoPreviewSchema = z.object({
  snapshots: z.array(snapshot).describe('Oldest first, and at most 200.'),
  changes: z.array(change).describe('The first 200, those that replace a later edit leading.'),
  total: z.number(),
  conflicts: z.number().describe('How many changes do or may replace a later edit.'),
  digest: z.string(),
});

export const undoResultSchema = z.object({
  restored: z.number(),
  failures: z.array(z.object({ path: z.string(), why: z.string() })),
  undo_id: z.string().nullable().describe('The snapshot of the state before, which takes this undo back.'),
});

export type WireSnapshot = z.infer<typeof snapshot>;
export type SnapshotList = z.infer<typeof snapshotListSchema>;
export type WireUndoTarget = z.infer<typeof undoTargetSchema>;
export type UndoRequest = z.infer<typeof undoRequestSchema>;
export type WireUndoPreview = z.infer<typeof undoPreviewSchema>;
export type WireUndoResult = z.infer<typeof undoResultSchema>;
