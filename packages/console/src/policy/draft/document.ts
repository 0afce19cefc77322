import type { PolicyDraft } from '@checkrein/sdk/wire';

export type Edit = NonNullable<PolicyDraft['edits']>[number];
export type Path = Edit['path'];

/** A name from the user, such as an agent called `constructor`, finds only what the file says. */
export const valueAt = (document: unknown, path: Path): unknown =>
  path.reduce((value, key) => (Object.hasOwn(Object(value), key) ? Object(value)[key] : undefined), document);

/** A file may give one item in place of a list. */
export const listOf = (value: unknown): string[] => [value ?? []].flat().map(String);

/** Changes to a list go by position where they can, so that the comments on its other items stay. */
export function adding(document: unknown, path: Path, item: unknown): Edit {
  const list = valueAt(document, path);
  return Array.isArray(list) ? { path: [...path, list.length], value: item } : { path, value: [...listOf(list), item] };
}

export function removing(document: unknown, path: Path, item: string): Edit[] {
  const list = valueAt(document, path);
  if (!Array.isArray(list)) return list === item ? [{ path }] : [];
  return list.flatMap((listed, at) => (listed === item ? [{ path: [...path, at] }] : [])).reverse();
}
