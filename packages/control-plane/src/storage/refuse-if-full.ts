import { ApiError } from '../http/api-error.ts';

interface Rows {
  limit(count: number): { offset(count: number): { executeTakeFirst(): Promise<unknown> } };
}

/** @throws a 409 if there are already `most` of these rows. */
export async function refuseIfFull(rows: Rows, most: number, things: string): Promise<void> {
  const last = rows.limit(1).offset(most - 1);
  if (await last.executeTakeFirst()) throw new ApiError(409, `A workspace holds at most ${most} ${things}`);
}
