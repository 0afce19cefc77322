/** What agents remember. A `Map` will do, as will a store of your own. */
export interface AgentMemory {
  get(key: string): unknown;
  set(key: string, value: unknown): unknown;
}

/** `ephemeral` starts blank and is thrown away, `read-only` sees the parent's, and `collaborative` shares it. */
export type MemoryMode = 'ephemeral' | 'read-only' | 'collaborative';

export function memoryFor(mode: MemoryMode, parents: AgentMemory): AgentMemory {
  if (mode === 'collaborative') return parents;
  if (mode === 'ephemeral') return new Map<string, unknown>();
  return {
    // A copy, since a change to the value itself would reach the parent.
    get(key) {
      const value = parents.get(key);
      return value instanceof Promise ? value.then((settled) => structuredClone(settled)) : structuredClone(value);
    },
    set() {
      throw new TypeError("This agent's memory is read-only.");
    },
  };
}
