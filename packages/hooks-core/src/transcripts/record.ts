import type { Fields } from '../hosts/payload.ts';

/** What a transcript's earlier records said of its session. */
export interface Sitting {
  session?: string;
  cwd?: string;
}

/** A recorded call, put as the payload that its host would have sent to a hook. */
interface Recorded {
  /** The same in every copy of the record. */
  key: string;
  at: unknown;
  payload: Fields;
}

/** Gives the calls in a record, and none for a record of another host. It notes what the record says of the session. */
export type RecordReader = (record: Fields, sitting: Sitting) => Recorded[];
