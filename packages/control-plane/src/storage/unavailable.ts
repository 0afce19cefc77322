/** No connection to the database could be made, or it broke. */
export class DatabaseUnavailable extends Error {
  constructor(cause: NodeJS.ErrnoException) {
    super(cause.message || cause.code, { cause });
  }
}
