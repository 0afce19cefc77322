/** A cache that forgets its oldest key once it holds `limit` of them. */
export class RecentMap<Key, Value> extends Map<Key, Value> {
  constructor(private readonly limit: number) {
    super();
  }

  override set(key: Key, value: Value): this {
    this.delete(key);
    for (const oldest of this.keys()) {
      if (this.size < this.limit) break;
      this.delete(oldest);
    }
    return super.set(key, value);
  }

  obtain(key: Key, create: () => Value): Value {
    if (!this.has(key)) this.set(key, create());
    return this.get(key) as Value;
  }
}
