import { ApiError } from '../http/api-error.ts';

/** The code tells a laptop that the server itself has refused it, and not some proxy on the way. */
export const deviceEnded = () => new ApiError(401, 'The device is unknown or revoked', { code: 'DEVICE_REVOKED' });
