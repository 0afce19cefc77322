import type { SnapshotList, UndoRequest, WireUndoPreview, WireUndoResult, WireUndoTarget } from '../../wire/undo.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

const TIMEOUT_MS = 10 * 60_000;

/** It takes an admin key, and the daemon of the machine that has the files. */
export class Undo extends Resource {
  list(options?: RequestOptions): Promise<SnapshotList> {
    return this.transport.get('/api/undo/snapshots', undefined, options);
  }

  preview(target: WireUndoTarget, options?: RequestOptions): Promise<WireUndoPreview> {
    return this.transport.post('/api/undo/preview', target, { timeoutMs: TIMEOUT_MS, ...options });
  }

  /** @throws {ConflictError} if the files have changed since the preview. */
  restore(request: UndoRequest, options?: RequestOptions): Promise<WireUndoResult> {
    return this.transport.post('/api/undo/restore', request, { timeoutMs: TIMEOUT_MS, ...options });
  }
}
