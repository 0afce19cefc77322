const MASK = '[REDACTED:vault]';
/** A shorter value, such as a region, turns up by chance inside other words. It is masked only where it stands alone. */
const MIN_LENGTH = 6;

/** What base64 makes of `bytes` at each of the three offsets that they can have in a longer text. */
function inBase64(bytes: Buffer): string[] {
  return [0, 1, 2].flatMap((skip) => {
    const whole = bytes.subarray(skip, skip + Math.floor((bytes.length - skip) / 3) * 3);
    return [whole.toString('base64'), whole.toString('base64url')];
  });
}

function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const escaped = JSON.stringify(secret).slice(1, -1);
  const inQuery = new URLSearchParams({ '': secret }).toString().slice(1);
  const encoded = [bytes.toString('base64'), bytes.toString('hex'), ...inBase64(bytes)];
  return [secret, escaped, escaped.replaceAll('/', '\\/'), encodeURIComponent(secret), inQuery, ...encoded];
}

/** Returns a function that hides these secrets in a text, also where it holds them escaped or encoded. */
export function maskerOf(values: readonly string[]): (text: string) => string {
  const secrets = values.map((value) => value.trim()).filter(Boolean);
  const spellings = [...new Set(secrets.filter(({ length }) => length >= MIN_LENGTH).flatMap(spellingsOf))]
    .filter(({ length }) => length >= MIN_LENGTH)
    .sort((a, b) => b.length - a.length);
  return (text) =>
    secrets.includes(text.replace(/^Bearer /, ''))
      ? MASK
      : spellings.reduce((masked, spelling) => masked.replaceAll(spelling, MASK), text);
}
