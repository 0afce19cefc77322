import type { Secret, SecretFormat } from './secret-format.ts';

/** Five bits for each ASCII character: a letter of either case, any digit, one of a few marks, or 0. */
const CLASSES = new Uint8Array(128);
for (const [index, members] of [...'abcdefghijklmnopqrstuvwxyz', '0123456789', '_-', '.', ':', '/~'].entries()) {
  for (const member of members + members.toUpperCase()) CLASSES[member.charCodeAt(0)] = index + 1;
}
const CLASS_COUNT = 32;
const GRAMS = CLASS_COUNT ** 3;

const classAt = (text: string, at: number) => {
  const code = text.charCodeAt(at);
  return code < 128 ? (CLASSES[code] as number) : 0;
};

interface Candidate {
  classes: number[];
  format: SecretFormat;
  rank: number;
}

function startsWith(text: string, at: number, classes: readonly number[]): boolean {
  if (at + classes.length > text.length) return false;
  for (let index = 3; index < classes.length; index++) if (classAt(text, at + index) !== classes[index]) return false;
  return true;
}

/**
 * One pass that looks up each three characters in a table, and runs a format only where its trigger stands.
 * It is several times as fast as one regex of all triggers, and text without a trigger compiles no regex at all.
 */
export function triggerScan(formats: readonly SecretFormat[]): (text: string) => Secret[] {
  const slots = new Uint16Array(GRAMS);
  const candidates: Candidate[][] = [[]];
  const register = (gram: number, candidate: Candidate) => {
    slots[gram] ||= candidates.push([]) - 1;
    candidates[slots[gram] as number]?.push(candidate);
  };
  for (const [rank, format] of formats.entries()) {
    for (const trigger of format.triggers) {
      const classes = Array.from(trigger, (_, at) => classAt(trigger, at));
      const [first = 0, second = 0, third] = classes;
      const thirds = third === undefined ? Array(CLASS_COUNT).keys() : [third];
      for (const last of thirds) register((first << 10) | (second << 5) | last, { classes, format, rank });
    }
  }

  return (text) => {
    const found: Secret[] = [];
    let resumeAt: number[] | undefined;
    let gram = 0;
    for (let end = 0; end < text.length; end++) {
      gram = ((gram << 5) | classAt(text, end)) & (GRAMS - 1);
      const slot = slots[gram] as number;
      if (slot === 0) continue;
      const at = end - 2;
      for (const { classes, format, rank } of candidates[slot] as Candidate[]) {
        if (!startsWith(text, at, classes) || at < (resumeAt?.[rank] ?? 0)) continue;
        const next = format.read(text, at, found);
        if (next <= at) continue;
        resumeAt ??= [];
        resumeAt[rank] = next;
      }
    }
    return found;
  };
}
