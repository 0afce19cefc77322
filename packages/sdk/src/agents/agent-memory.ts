import type { MemoryList, MemoryQuery, MemoryWrite, MemoryWritten } from '../wire/memories.ts';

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

/** The approved memories that outlast a session, as far as one agent may use them. */
export interface StoredMemories {
  list(query?: Omit<MemoryQuery, 'agent_id'>): Promise<MemoryList>;
  write(memory: Omit<MemoryWrite, 'agent_id' | 'session_id'>): Promise<MemoryWritten>;
}

const refusing = (why: string) => () => Promise.reject(new TypeError(why));

export const NO_STORE: StoredMemories = {
  list: async () => ({ memories: [], total: 0 }),
  write: refusing('Storing a memory needs the daemon or a server. Use the Checkrein client.'),
};

export function storedMemoriesFor(mode: MemoryMode, parents: StoredMemories): StoredMemories {
  if (mode === 'collaborative') return parents;
  const { list } = mode === 'ephemeral' ? NO_STORE : parents;
  return { list, write: refusing(`This agent's memory is ${mode}, so it cannot store one.`) };
}
