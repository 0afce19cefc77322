import { drivePath } from '../paths/drive-path.ts';

export type Fields = Record<string, unknown>;

/** A hook payload that cannot be read. The message names the cause. */
export class PayloadError extends Error {}

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fieldsIn = (list: unknown): Fields[] => (Array.isArray(list) ? list.filter(isFields) : []);

export const optionalText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export function requiredText(fields: Fields, key: string): string {
  const value = fields[key];
  if (typeof value === 'string') return value;
  throw new PayloadError(`"${key}" is ${value === undefined ? 'missing' : 'not a string'}`);
}

const MAX_VALUES = 200_000;

/** Megabytes of tiny values cost seconds and hundreds of megabytes to parse, so they are counted first. */
function hasTooManyValues(text: string): boolean {
  if (text.length <= MAX_VALUES) return false;
  let values = 0;
  let inString = false;
  for (let at = 0; at < text.length && values <= MAX_VALUES; at++) {
    const character = text[at];
    if (character === '\\') at++;
    else if (character === '"') inString = !inString;
    else if (!inString && (character === ',' || character === '[' || character === '{')) values++;
  }
  return values > MAX_VALUES;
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
  if (hasTooManyValues(text)) throw new PayloadError(`it holds more than ${MAX_VALUES} JSON values`);
  const payload = parseJson(text);
  if (isFields(payload)) return payload;
  throw new PayloadError('it is not a JSON object');
}

export function absolutePath(value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  return drivePath(value) ?? (value.startsWith('/') ? value : undefined);
}

/** Where a host gives no call id, the arguments are all that ties a result to its call. */
export function idFromArguments(input: unknown): string {
  try {
    return JSON.stringify(input);
  } catch {
    throw new PayloadError("the tool's arguments are nested too deeply");
  }
}

export const firstOf = (list: unknown): unknown => (Array.isArray(list) ? list[0] : undefined);

/** Arguments that a host may have packed into a JSON string. Any other value comes back as it is. */
export function unpacked(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[{[]/.test(value) || hasTooManyValues(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
