import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** A refusal. Throw it anywhere below a route: the reply is `{ error: message, ...fields }`. */
export class ApiError extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
    readonly fields: Record<string, unknown> = {},
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** Each detail reads `field: what is wrong`. */
export const invalid = (...details: string[]) => new ApiError(400, 'Validation failed', { details });

export const notFound = (what: string) => new ApiError(404, `${what} not found`);
