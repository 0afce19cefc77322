/**
 * Lets requests that arrive together share one read. A result lasts until this turn of the event loop ends,
 * so whoever was told of a change asks too late to be given what came before it.
 */
export function onceATurn<Key, Value>(read: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const reads = new Map<Key, Promise<Value>>();
  return (key) => {
    const known = reads.get(key);
    if (known) return known;
    if (reads.size === 0) setImmediate(() => reads.clear());
    const value = read(key);
    reads.set(key, value);
    return value;
  };
}
