import { display, type Value } from './value.ts';

const LOOPBACK =
  /^(?:[\w+]+:\/\/)?(?:localhost|[\w.-]+\.localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])(?::[\d…]*)?(?:[/?,]|$)/i;

/** Whether a URL or image name points at a server on this machine. */
export const isLoopback = (address: Value | undefined): boolean =>
  address !== undefined && LOOPBACK.test(display(address));
