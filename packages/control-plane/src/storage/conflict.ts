/** Whether a write broke a unique index, in Postgres or in SQLite. */
export const isDuplicate = (error: unknown): boolean =>
  error instanceof Error &&
  (Reflect.get(error, 'code') === '23505' || error.message.startsWith('UNIQUE constraint failed'));
