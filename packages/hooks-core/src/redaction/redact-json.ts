import { isSecretValue } from './named-secrets.ts';
import { isPlaceholder } from './placeholder.ts';
import { markerFor, redact } from './redact.ts';
import { secrecyOf } from './secret-name.ts';

const MAX_DEPTH = 64;

/** The name under which a list item stands: the flag before it, as in `["--password", "x"]`, or else the list's. */
function nameOfItem(previous: unknown, listName: string): string {
  return typeof previous === 'string' && previous.startsWith('--') ? previous : listName;
}

function isNamedSecret(value: string, name: string): boolean {
  const secrecy = secrecyOf(name);
  return secrecy === 'possible' ? isSecretValue(value, name, secrecy, 'quoted') : !!secrecy && !isPlaceholder(value);
}

function redactNamed(value: unknown, name: string, depth: number): unknown {
  if (typeof value === 'string') {
    const redacted = redact(value);
    return redacted === value && isNamedSecret(value, name) ? markerFor('secret') : redacted;
  }
  if (typeof value === 'number' && /password$/i.test(name)) return markerFor('secret');
  if (typeof value !== 'object' || value === null) return value;
  if (depth === MAX_DEPTH) return markerFor('nested-too-deep');
  if (Array.isArray(value))
    return value.map((item, at) => redactNamed(item, nameOfItem(value[at - 1], name), depth + 1));
  const label = 'name' in value && typeof value.name === 'string' ? value.name : '';
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      redact(key),
      redactNamed(item, key === 'value' ? label : key, depth + 1),
    ]),
  );
}

/** A copy of a JSON value with every string redacted, and with whatever stands under a key such as `password` hidden. */
export const redactJson = (value: unknown): unknown => redactNamed(value, '', 0);
