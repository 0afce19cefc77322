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

type Holder = Record<string, unknown>;

declare const TextDecoder: new (label: string, options: object) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Bytes that are text, such as a command's output, changed as text. A `Buffer` stays one. */
function mapBytes(bytes: Uint8Array, change: (text: string) => string): Uint8Array {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return bytes;
  }
  const changed = change(text);
  return changed === text ? bytes : (bytes.constructor as typeof Uint8Array).from(new TextEncoder().encode(changed));
}

function isMedia(holder: Holder, key: string, text: string): boolean {
  if (key === 'blob' || key === 'base64') return true;
  if (key === 'data' && (holder.mimeType || MEDIA_TYPE.test(String(holder.type)))) return true;
  return text.startsWith('data:') && MEDIA_URL.test(text);
}

/**
 * `value` with `change` applied to each string but images and other media, always in the same order.
 * Whatever holds no change is kept, not copied.
 * @throws {RangeError} if it is nested too deeply.
 */
export function mapTexts(value: unknown, change: (leaf: Leaf) => string): unknown {
  const above: unknown[] = [];
  const visit = (item: unknown, key: string, holder: Holder, isRead: boolean): unknown => {
    if (typeof item === 'string') {
      if (item === '' || isMedia(holder, key, item)) return item;
      const isBlock = key === 'text' && (holder.type === 'text' || Object.keys(holder).length === 1);
      const name = key === 'value' && typeof holder.name === 'string' ? holder.name : key;
      return change({ text: item, name, isProse: isRead && (isBlock || (above.length <= 2 && PROSE_KEY.test(key))) });
    }
    if (item instanceof Uint8Array) return mapBytes(item, (text) => visit(text, key, holder, false) as string);
    if (typeof item !== 'object' || item === null || ArrayBuffer.isView(item) || above.includes(item)) return item;
    if (above.push(item) > MAX_DEPTH) throw new RangeError(`it is nested more than ${MAX_DEPTH} levels deep`);
    const mapped = inObject(item, key, holder, isRead);
    above.pop();
    return mapped;
  };
  const inObject = (item: object, key: string, holder: Holder, isRead: boolean) => {
    if (Array.isArray(item)) return inList(item, key, holder, isRead);
    if (item instanceof Set) {
      const members = [...item];
      const mapped = inList(members, key, holder, false);
      return mapped === members ? item : new Set(mapped);
    }
    if (!(item instanceof Map)) return inFields(item as Holder, isRead);
    const entries = [...item].map(
      ([name, value]) => [name, visit(value, typeof name === 'string' ? name : '', {}, false)] as const,
    );
    return entries.every(([name, value]) => Object.is(value, item.get(name))) ? item : new Map(entries);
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
      const name = key.length < MIN_TOKEN_LENGTH ? key : change({ text: key, name: '', isProse: false });
      const mapped = visit(item, key, fields, isRead && !FOR_PROGRAMS.test(key));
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
