import { isFields } from '@checkrein/hooks-core';

export type Fields = Record<string, unknown>;

export function valueAt(root: unknown, path: string): unknown {
  const child = (parent: unknown, name: string) =>
    typeof parent === 'object' && parent !== null && Object.hasOwn(parent, name)
      ? Reflect.get(parent, name)
      : undefined;
  return path.split('.').reduce(child, root);
}

/**
 * Fills a mapping: `$.a.b` comes from `source` and `$settings.NAME` from `setting`.
 * What is filled in is never read again, so no input can ask for a secret.
 */
export function fill(mapping: unknown, source: unknown, setting?: (name: string) => unknown): unknown {
  if (Array.isArray(mapping)) return mapping.map((item) => fill(item, source, setting));
  if (isFields(mapping)) {
    const entries = Object.entries(mapping).map(([name, value]) => [name, fill(value, source, setting)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  if (typeof mapping !== 'string') return mapping;
  if (mapping.startsWith('$.')) return valueAt(source, mapping.slice('$.'.length));
  return setting && mapping.startsWith('$settings.') ? setting(mapping.slice('$settings.'.length)) : mapping;
}

export const isGiven = (mapping: Fields | undefined): mapping is Fields => Object.keys(mapping ?? {}).length > 0;
