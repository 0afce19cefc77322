import { Secret, TOTP, URI } from 'otpauth';
import { invalid } from '../http/api-error.ts';

const MIN_SEED_BYTES = 10;

function parsed(seed: string) {
  try {
    // Sites show a seed in groups, often in lower case.
    return /^otpauth:/i.test(seed)
      ? URI.parse(seed)
      : new TOTP({ secret: Secret.fromBase32(seed.replace(/[\s-]/g, '')) });
  } catch {
    // The library's message quotes the seed.
    return undefined;
  }
}

/** The code of RFC 6238. @throws a 400 unless `seed` is base32 or an otpauth URI. */
export function codeAt(seed: string, time: Date): string {
  const totp = parsed(seed.trim());
  if (totp instanceof TOTP && totp.secret.bytes.length >= MIN_SEED_BYTES)
    return totp.generate({ timestamp: time.getTime() });
  throw invalid('value: a TOTP seed is 16 or more characters of base32, or an otpauth://totp/ URI');
}
