import { ApiError } from '../http/api-error.ts';

/** An invoke that ended before anything was sent. `error` is a code, as DashClaw's clients expect. */
export const refusal = (status: ApiError['status'], error: string, message: string, fields: object = {}) =>
  new ApiError(status, error, { success: false, message, execution_state: 'not_started', ...fields });

export const badInput = (message: string) => refusal(400, 'capability_input_invalid', message);
