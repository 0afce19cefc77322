// A program's own values, unlike JSON, may have cycles, classes, getters and bytes.
import { checkDepth, type Holder, isForReaders, keyLeaf, type Leaf, leafOf } from './texts.ts';

declare const TextDecoder: new (label: string, options: object) => { decode(bytes: ArrayBufferView): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export interface LiveTexts {
  leaves: Leaf[];
  /** The value with `texts` in the places of its own. It is never altered, and what leads to no change is not copied. */
  withTexts(texts: readonly string[]): unknown;
}

/** An object, read once. */
interface Opened {
  entries: [key: unknown, value: unknown][];
  /** An empty copy, which a cycle can lead back to, and how to fill it. */
  copy(): [copy: object, put: (key: never, value: never) => unknown];
}

interface Part {
  source: unknown;
  holders: Part[];
  /** For a text: its place among the leaves. */
  at?: number;
  /** Where one part takes the place of the whole: that part. */
  standIn?: Part;
  opened?: Opened;
  entries?: [key: Part, value: Part][];
}

const tagOf = (item: unknown) => Object.prototype.toString.call(item).slice(8, -1);
const isPlain = (item: object) => Array.isArray(item) || !Object.getPrototypeOf(Object.getPrototypeOf(item) ?? {});

/** What cannot be read cannot be shown either. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function textIn(bytes: ArrayBuffer | ArrayBufferView): string | undefined {
  if (Object(bytes).BYTES_PER_ELEMENT > 1) return undefined;
  return attempt(() => new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes as ArrayBufferView));
}

/** `text` in the form of `source`, so that a `Buffer` stays one. */
function like(source: unknown, text: string): unknown {
  if (typeof source === 'string' || source instanceof String) return text;
  const bytes = new TextEncoder().encode(text);
  if (source instanceof DataView) return new DataView(bytes.buffer);
  return ArrayBuffer.isView(source) ? (source.constructor as typeof Uint8Array).from(bytes) : bytes.buffer;
}

/** The texts that a class gives through getters, as a `DOMException` does its message. */
function inheritedTexts(item: Holder): [string, unknown][] {
  const texts = new Map<string, unknown>();
  for (let kind = Object.getPrototypeOf(item); kind && kind !== Object.prototype; kind = Object.getPrototypeOf(kind))
    for (const [key, { get }] of Object.entries(Object.getOwnPropertyDescriptors(kind)))
      if (get && !Object.hasOwn(item, key))
        texts.set(
          key,
          attempt(() => item[key]),
        );
  return [...texts].filter(([, text]) => typeof text !== 'object' && typeof text !== 'function');
}

function openFields(item: Holder): Opened {
  const own = Reflect.ownKeys(item).filter((key) => key !== 'length' || !Array.isArray(item));
  const entries = own.map((key): [unknown, unknown] => [key, attempt(() => item[key as string])]);
  return {
    entries: isPlain(item) ? entries : [...entries, ...inheritedTexts(item)],
    copy() {
      const blank = Array.isArray(item) ? Array(item.length) : item instanceof Error ? new Error() : {};
      Reflect.deleteProperty(blank, 'stack');
      const copy = Object.setPrototypeOf(blank, Object.getPrototypeOf(item));
      const put = (key: string, value: unknown) => {
        // A masked key is a new one.
        const enumerable = !(key in item) || Object.prototype.propertyIsEnumerable.call(item, key);
        Object.defineProperty(copy, key, { value, enumerable, writable: true, configurable: true });
      };
      return [copy, put];
    },
  };
}

function open(item: object): Opened {
  const listing = <Copy extends object>(make: () => Copy, put: (copy: Copy, key: never, value: never) => unknown) => ({
    entries: Array.from(item as Iterable<[unknown, unknown]>, (entry): [unknown, unknown] =>
      item instanceof Set ? [undefined, entry] : entry,
    ),
    copy(): ReturnType<Opened['copy']> {
      const copy = make();
      return [copy, (key, value) => put(copy, key, value)];
    },
  });
  if (item instanceof Set)
    return listing(
      () => new Set(),
      (set, _, value) => set.add(value),
    );
  if (item instanceof Map)
    return listing(
      () => new Map(),
      (map, key, value) => map.set(key, value),
    );
  if (!/^(?:Headers|URLSearchParams|FormData)$/.test(tagOf(item))) return openFields(item as Holder);
  const Pairs = item.constructor as new () => { append(key: string, value: unknown): void };
  return listing(
    () => new Pairs(),
    (pairs, key, value) => pairs.append(key, value),
  );
}

function rebuilt(root: Part, changed: Set<Part>, texts: readonly string[]): unknown {
  for (const part of changed) for (const holder of part.holders) changed.add(holder);
  const copies = new Map<Part, unknown>();
  const build = (part: Part): unknown => {
    if (!changed.has(part)) return part.source;
    if (part.at !== undefined) return like(part.source, texts[part.at] ?? '');
    if (copies.has(part)) return copies.get(part);
    const { opened, standIn } = part;
    if (!opened) {
      // Its JSON may lead back to it.
      copies.set(part, undefined);
      copies.set(part, standIn && build(standIn));
      return copies.get(part);
    }
    const [copy, put] = opened.copy();
    copies.set(part, copy);
    for (const [key, value] of part.entries ?? []) put(build(key) as never, build(value) as never);
    if (standIn) Object.defineProperty(copy, 'toJSON', { value: () => build(standIn), configurable: true });
    return copy;
  };
  return build(root);
}

/**
 * The texts in any value, each object read once. `replace` may give what is to stand for one that cannot be read yet.
 * @throws {RangeError} if it is nested too deeply.
 */
export function liveTexts(value: unknown, replace?: (item: object) => unknown): LiveTexts {
  const leaves: Leaf[] = [];
  const [texts, replaced] = [[] as Part[], [] as Part[]];
  const seen = new Map<object, Part>();
  const kept = (source: unknown): Part => ({ source, holders: [] });
  const textPart = (source: unknown, leaf: Leaf | undefined): Part => {
    const part = kept(source);
    if (!leaf) return part;
    part.at = leaves.length;
    leaves.push(leaf);
    texts.push(part);
    return part;
  };

  function visit(item: unknown, key: string, holder: Holder, depth: number, isRead: boolean): Part {
    if (typeof item === 'string') return textPart(item, leafOf(item, key, holder, depth, isRead));
    if (typeof item !== 'object' || item === null || item instanceof Date) return kept(item);
    if (item instanceof String || item instanceof ArrayBuffer || ArrayBuffer.isView(item)) {
      const text = item instanceof String ? String(item) : textIn(item);
      return textPart(item, leafOf(text ?? '', key, holder, depth, false));
    }
    const known = seen.get(item);
    if (known) return known;
    const part = kept(item);
    seen.set(item, part);
    const replacement = replace?.(item);
    if (replacement) {
      part.standIn = kept(replacement);
      replaced.push(part);
    } else if (typeof (item as Holder).pipe !== 'function' || isPlain(item)) {
      // A socket is left closed, since it leads to half of the process.
      checkDepth(depth + 1);
      read(part, key, holder, depth + 1, isRead);
    }
    return part;
  }

  function read(part: Part, key: string, holder: Holder, depth: number, isRead: boolean): void {
    const item = part.source as Holder;
    const within = (inner: Part) => {
      inner.holders.push(part);
      return inner;
    };
    const opened = open(item);
    const isList = Array.isArray(item) || item instanceof Set;
    part.entries = opened.entries.map(([name, inner]) => {
      if (isList) return [kept(name), within(visit(inner, key, holder, depth, isRead && Array.isArray(item)))];
      const isText = typeof name === 'string';
      const named = isText ? textPart(name, keyLeaf(name)) : visit(name, '', {}, depth, false);
      const isForModel = isText && isRead && isForReaders(name) && !(item instanceof Map);
      return [within(named), within(visit(inner, isText ? name : '', item, depth, isForModel))];
    });
    const { toJSON } = item;
    const json = typeof toJSON === 'function' ? attempt(() => toJSON.call(item, key)) : item;
    if (json !== item) part.standIn = within(visit(json, key, holder, depth, false));
    // A class may keep its state out of a copy's reach, so its JSON takes its place. An error has to stay one.
    if (!part.standIn || item instanceof Error) part.opened = opened;
  }

  const root = visit(value, '', {}, 0, true);
  return {
    leaves,
    withTexts(given) {
      const altered = texts.filter((_, at) => given[at] !== leaves[at]?.text);
      return rebuilt(root, new Set([...altered, ...replaced]), given);
    },
  };
}
