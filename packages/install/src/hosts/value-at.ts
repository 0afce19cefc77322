/** What a parsed config holds under a path of keys. */
export const valueAt = (config: unknown, ...keys: string[]): unknown =>
  keys.reduce((value, key) => (typeof value === 'object' && value ? Reflect.get(value, key) : undefined), config);
