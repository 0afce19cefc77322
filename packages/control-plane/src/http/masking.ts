import { redact, redactJson } from '@checkrein/hooks-core';
import type { SecurityReport } from '@checkrein/sdk/wire';

const MARKER = /\[REDACTED:([\w-]+)\]/g;

const markersIn = (value: unknown) => [...JSON.stringify(value).matchAll(MARKER)].map(([, id = '']) => id);

/** Masks the secrets in fields that are about to be stored, and reports them for a reply's `security`. */
export function masked<Fields extends object>(fields: Fields): { fields: Fields; security: SecurityReport } {
  const entries = Object.entries(fields).map(([name, value]) => [
    name,
    typeof value === 'string' ? redact(value) : redactJson(value),
  ]);
  const clean: Fields = Object.fromEntries(entries);
  const markers = markersIn(clean);
  const count = Math.max(0, markers.length - markersIn(fields).length);
  const categories = count > 0 ? [...new Set(markers)] : [];
  return { fields: clean, security: { clean: count === 0, findings_count: count, critical_count: count, categories } };
}
