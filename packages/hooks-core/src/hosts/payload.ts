export type Fields = Record<string, unknown>;

/** A hook payload that cannot be read. The message names the cause. */
export class PayloadError extends Error {}

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const optionalText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export function requiredText(fields: Fields, key: string): string {
  const value = fields[key];
  if (typeof value === 'string') return value;
  throw new PayloadError(`"${key}" is ${value === undefined ? 'missing' : 'not a string'}`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the input, which may hold a secret.
    throw new PayloadError(text.trim() === '' ? 'it is empty' : 'it is cut short or is not JSON');
  }
}

export function parsePayload(text: string): Fields {
  const payload = parseJson(text);
  if (isFields(payload)) return payload;
  throw new PayloadError('it is not a JSON object');
}
