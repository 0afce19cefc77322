/** No connection to the database could be made. */
export class DatabaseUnavailable extends Error {
  constructor(cause: NodeJS.ErrnoException) {
    super(cause.message || cause.code, { cause });
  }
}
