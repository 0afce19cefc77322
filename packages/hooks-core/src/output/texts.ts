/** One string in a value of any shape. */
export interface Leaf {
  text: string;
  /** The key that it stands under. In `{ name, value }`, the name. */
  name: string;
  /** It is there to be read, so lines around it break no program. */
  isProse: boolean;
}

const MAX_DEPTH = 200;

const PROSE_KEY = /^(?:|results?|output|content)$/;
const FOR_PROGRAMS = /^(?:structuredContent|_meta|metadata|resource)$/;
const MEDIA_URL = /^data:(?:image|audio|video|application)\/[\w.+-]+;base64,[\w+/=]*$/;
const MEDIA_TYPE = /^(?:image|audio|base64)$/;
/** A shorter key cannot be a token. */
const MIN_TOKEN_LENGTH = 20;

export type Holder = Record<string, unknown>;

function isMedia(holder: Holder, key: string, text: string): boolean {
  if (key === 'blob' || key === 'base64') return true;
  if (key === 'data' && (holder.mimeType || MEDIA_TYPE.test(String(holder.type)))) return true;
  return text.startsWith('data:') && MEDIA_URL.test(text);
}

/** Nothing for images and other media. `isRead` says that no key above it is for programs. */
export function leafOf(text: string, key: string, holder: Holder, depth: number, isRead: boolean): Leaf | undefined {
  if (text === '' || isMedia(holder, key, text)) return undefined;
  const isBlock = key === 'text' && (holder.type === 'text' || Object.keys(holder).length === 1);
  const name = key === 'value' && typeof holder.name === 'string' ? holder.name : key;
  return { text, name, isProse: isRead && (isBlock || (depth <= 2 && PROSE_KEY.test(key))) };
}

export const keyLeaf = (key: string): Leaf | undefined =>
  key.length < MIN_TOKEN_LENGTH ? undefined : { text: key, name: '', isProse: false };

export const isForReaders = (key: string): boolean => !FOR_PROGRAMS.test(key);

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new RangeError(`it is nested more than ${MAX_DEPTH} levels deep`);
}

/**
 * A JSON `value` with `change` applied to each string but images and other media, always in the same order.
 * Whatever holds no change is kept, not copied. For a program's own values there is `liveTexts`.
 * @throws {RangeError} if it is nested too deeply.
 */
export function mapTexts(value: unknown, change: (leaf: Leaf) => string): unknown {
  let depth = 0;
  const changed = (text: string, leaf: Leaf | undefined) => (leaf ? change(leaf) : text);
  const visit = (item: unknown, key: string, holder: Holder, isRead: boolean): unknown => {
    if (typeof item === 'string') return changed(item, leafOf(item, key, holder, depth, isRead));
    if (typeof item !== 'object' || item === null) return item;
    checkDepth(++depth);
    const mapped = Array.isArray(item) ? inList(item, key, holder, isRead) : inFields(item as Holder, isRead);
    depth--;
    return mapped;
  };
  const inList = (list: unknown[], key: string, holder: Holder, isRead: boolean) => {
    const items = list.map((item) => visit(item, key, holder, isRead));
    return items.every((item, at) => Object.is(item, list[at])) ? list : items;
  };
  const inFields = (fields: Holder, isRead: boolean) => {
    const keys = Object.keys(fields);
    let entries: [string, unknown][] | undefined;
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at] as string;
      const item = fields[key];
      const name = changed(key, keyLeaf(key));
      const mapped = visit(item, key, fields, isRead && isForReaders(key));
      if (name === key && Object.is(mapped, item)) continue;
      entries ??= Object.entries(fields);
      entries[at] = [name, mapped];
    }
    return entries ? Object.fromEntries(entries) : fields;
  };
  return visit(value, '', {}, true);
}

export function textsOf(value: unknown): Leaf[] {
  const leaves: Leaf[] = [];
  mapTexts(value, (leaf) => {
    leaves.push(leaf);
    return leaf.text;
  });
  return leaves;
}

/** `value` with `texts` in the places of its own. */
export function withTexts(value: unknown, texts: readonly string[]): unknown {
  let at = 0;
  return mapTexts(value, () => texts[at++] ?? '');
}

/** An output for a host that takes only text in its place. */
export function plainText(value: unknown): string {
  if (typeof value === 'string') return value;
  const leaves = textsOf(value).filter(({ name }) => name !== 'type');
  const prose = leaves.filter(({ isProse }) => isProse);
  return prose.length > 0 ? prose.map(({ text }) => text).join('\n') : JSON.stringify(value);
}
