/** A shorter value, such as a region, turns up by chance inside other words. */
export const MIN_LENGTH = 6;
const MIN_LINE_LENGTH = 16;

/** What base64 makes of `bytes` at each of the three offsets that they can have in a longer text. */
function inBase64(bytes: Buffer): string[] {
  return [0, 1, 2].flatMap((skip) => {
    const whole = bytes.subarray(skip, skip + Math.floor((bytes.length - skip) / 3) * 3);
    return [whole.toString('base64'), whole.toString('base64url')];
  });
}

const hexOf = (char: string, digits: number) => char.charCodeAt(0).toString(16).padStart(digits, '0');
const inHtml = (text: string, apostrophe: string) =>
  text.replace(/[&<>"']/g, (char) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' })[char] ?? apostrophe);

/** The secret as programs print it: plain, quoted, escaped or encoded, and line by line. */
export function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const hex = bytes.toString('hex');
  const json = JSON.stringify(secret).slice(1, -1);
  const inUrl = encodeURIComponent(bytes.toString());
  const strictly = inUrl.replace(/[!'()*]/g, (char) => `%${hexOf(char, 2).toUpperCase()}`);
  const inUrls = [
    inUrl,
    strictly,
    strictly.replaceAll('%2F', '/'),
    new URLSearchParams({ '': secret }).toString().slice(1),
  ];
  return [
    ...[secret, secret.replaceAll("'", String.raw`'\''`), secret.replace(/["$`\\]/g, '\\$&')],
    ...[json, json.replaceAll('/', '\\/'), json.replace(/[^ -~]/g, (char) => `\\u${hexOf(char, 4)}`)],
    ...inUrls.flatMap((text) => [text, text.replace(/%../g, (code) => code.toLowerCase())]),
    ...[inHtml(secret, '&#39;'), inHtml(secret, '&#x27;')],
    ...[hex, hex.toUpperCase(), bytes.toString('base64'), ...inBase64(bytes)],
    ...secret
      .split('\n')
      .map((line) => line.trim())
      .filter(({ length }) => length >= MIN_LINE_LENGTH),
  ].filter(({ length }) => length >= MIN_LENGTH);
}
