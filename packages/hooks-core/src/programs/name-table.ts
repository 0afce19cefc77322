import { asPattern } from '../effects/value.ts';
import { matchesText } from '../paths/pattern.ts';

/** Looks up entries whose keys may hold `|` between names and `*` within one. An exact name wins. */
export class NameTable<Entry> {
  private readonly exact = new Map<string, Entry>();
  private readonly patterns: [pattern: string, entry: Entry][] = [];

  /** Indexed only when a name is not among the earlier ones, which spares a short command most of the work. */
  private readonly unindexed: Record<string, Entry>[];

  constructor(...records: Record<string, Entry>[]) {
    this.unindexed = records;
  }

  get(name: string): Entry | undefined {
    while (this.unindexed.length > 0 && !this.exact.has(name)) this.index(this.unindexed.shift() ?? {});
    return this.exact.get(name) ?? this.patterns.find(([pattern]) => matchesText(pattern, name))?.[1];
  }

  /** This runs cold, where `forEach` is quicker than iterators. */
  private index(record: Record<string, Entry>): void {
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
