import type { Kysely } from 'kysely';
import { workspaceSchema } from './workspace-schema.ts';

export async function deviceMarksAndKeys(db: Kysely<unknown>): Promise<void> {
  const { addText } = workspaceSchema(db);
  await addText('devices', 'shipped_mark');
  await addText('device_bundles', 'key_id');
}
