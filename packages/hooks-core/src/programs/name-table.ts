import { asPattern } from '../effects/value.ts';
import { matchesText } from '../paths/pattern.ts';

/** Looks up entries whose keys may hold `|` between names and `*` within one. An exact name wins. */
export class NameTable<Entry> {
  private readonly exact = new Map<string, Entry>();
  private readonly patterns: [pattern: string, entry: Entry][] = [];

  constructor(...records: Record<string, Entry>[]) {
    // This runs cold at every start, where `forEach` is quicker than iterators.
    for (const record of records) {
      Object.keys(record).forEach((key) => {
        const entry = record[key] as Entry;
        key.split('|').forEach((name) => {
          if (name.includes('*')) this.patterns.push([asPattern(name), entry]);
          else if (this.exact.has(name)) throw new Error(`"${name}" is described twice`);
          else this.exact.set(name, entry);
        });
      });
    }
  }

  get(name: string): Entry | undefined {
    return this.exact.get(name) ?? this.patterns.find(([pattern]) => matchesText(pattern, name))?.[1];
  }
}
