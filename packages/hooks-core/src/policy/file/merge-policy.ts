import { parseDocument } from 'yaml';
import { isFields } from '../../hosts/payload.ts';
import { policySchema } from './schema.ts';

const identityOf = (item: unknown) => JSON.stringify((isFields(item) && item.id) || item);
const union = (...values: unknown[]) => [...new Map(values.flat().map((item) => [identityOf(item), item])).values()];

/** Many keys take one value or a list. The schema tells those from the keys that take one value only. */
function takesList(path: readonly string[], list: unknown[]): boolean {
  const lone = path.reduceRight<unknown>((value, key) => ({ [key]: value }), list);
  const { error } = policySchema.safeParse(lone);
  return !error?.issues.some((issue) => issue.path.join('\n').startsWith(path.join('\n')));
}

/**
 * The text of a policy file, whose content is `present`, with `added` merged in. Lists are joined, an item takes the
 * place of one with its id, and a single value takes the place of the old one. Comments on other keys stay.
 */
export function mergePolicy(text: string, present: object, added: object): string {
  const document = parseDocument(text);
  let changed = false;
  function merge(old: unknown, value: unknown, path: string[]): void {
    if (isFields(old) && isFields(value)) {
      for (const [key, item] of Object.entries(value))
        merge(Object.hasOwn(old, key) ? old[key] : undefined, item, [...path, key]);
      return;
    }
    const joined = old === undefined ? [] : union(old, value);
    const isList = Array.isArray(old) || (joined.length > 1 && takesList(path, joined));
    const next = isList ? joined : value;
    if (JSON.stringify([next].flat()) === JSON.stringify([old].flat())) return;
    changed = true;
    document.setIn(path, document.createNode(next));
  }
  merge(present, added, []);
  return changed ? document.toString({ lineWidth: 0 }) : text;
}
