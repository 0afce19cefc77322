import type { ErrorBody } from '../wire/fields.ts';

/** Every error that the SDK raises itself. */
export class CheckreinError extends Error {
  override name = 'CheckreinError';
}

/** There is no server to ask, or an option is unusable. The message says what to do. */
export class SetupError extends CheckreinError {
  override name = 'SetupError';
}

/** No whole reply came. */
export class ConnectionError extends CheckreinError {
  override name = 'ConnectionError';

  /** @param mayHaveArrived Unless it is false, the server may have acted on the request. */
  constructor(
    message: string,
    readonly mayHaveArrived: boolean,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export class TimeoutError extends ConnectionError {
  override name = 'TimeoutError';
}

/** The server refused a request. */
export class ApiError extends CheckreinError {
  override name = 'ApiError';
  readonly code: string | undefined;

  constructor(
    readonly status: number,
    readonly body: ErrorBody,
    /** From the `Retry-After` header. */
    readonly retryAfterMs?: number,
  ) {
    super([body.error, body.message, [body.details].flat().join('; ')].filter(Boolean).join(': '));
    this.code = body.code;
  }
}

export class ValidationError extends ApiError {
  override name = 'ValidationError';
}

export class AuthenticationError extends ApiError {
  override name = 'AuthenticationError';
}

export class PermissionError extends ApiError {
  override name = 'PermissionError';
}

export class NotFoundError extends ApiError {
  override name = 'NotFoundError';
}

/** Someone else answered, claimed or reported first. That is final. */
export class ConflictError extends ApiError {
  override name = 'ConflictError';
}

export class RateLimitError extends ApiError {
  override name = 'RateLimitError';
}

const BY_STATUS: Record<number, typeof ApiError> = {
  400: ValidationError,
  401: AuthenticationError,
  403: PermissionError,
  404: NotFoundError,
  409: ConflictError,
  413: ValidationError,
  429: RateLimitError,
};

export const apiError = (status: number, body: ErrorBody, retryAfterMs?: number): ApiError =>
  new (BY_STATUS[status] ?? ApiError)(status, body, retryAfterMs);
