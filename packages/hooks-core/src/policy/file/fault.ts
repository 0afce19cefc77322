export type KeyPath = readonly PropertyKey[];

/** A fault in a document, and where in it. */
export interface Fault {
  path: KeyPath;
  message: string;
}
