import { createHash } from 'node:crypto';
import type { Act } from '../wire/act.ts';

/** JSON with sorted keys and no whitespace. */
export function canonicalJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  const members = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, item]) => `${JSON.stringify(key)}:${canonicalJson(item)}`);
  return `{${members.join(',')}}`;
}

const digest = (text: string) => `sha256:${createHash('sha256').update(text).digest('base64url')}`;

/** Tells apart any two JSON values that differ. */
export const exactHash = (value: unknown): string => digest(canonicalJson(value));

/** The `act_content_hash` of the wire. It takes two spellings of one accented letter for the same, as a disk may not. */
export const actHash = (act: Act): string => digest(canonicalJson(act).normalize('NFC'));
