let seed = 1;

/** Seeded, so that the same texts give the same weights. */
export function random(): number {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return seed / 2 ** 32;
}

export const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)] as T;
