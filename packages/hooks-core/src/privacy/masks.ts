import { markerFor } from '../redaction/redact.ts';

/** Stars for the letters and digits between the first `head` and the last `tail` of them. */
function keeping(head: number, tail: number) {
  return (value: string) => {
    const count = value.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
    // Of a short value, the ends would give away too much.
    const [from, to] = count - head - tail < 4 ? [0, count - 2] : [head, count - tail];
    let seen = 0;
    return value.replace(/[\p{L}\p{N}]/gu, (character) => (seen++ >= from && seen <= to ? '*' : character));
  };
}

const MASKS: Readonly<Record<string, (value: string) => string>> = {
  email: (value) => value.replace(/(?<=^.)[^@＠]*/, '***'),
  phone: keeping(3, 4),
  card: keeping(0, 4),
  'bank-account': keeping(0, 4),
  'chinese-id': keeping(3, 4),
  ssn: keeping(0, 4),
  passport: keeping(1, 2),
  'tax-id': keeping(0, 3),
  'tracking-number': keeping(2, 4),
  'licence-plate': keeping(2, 0),
  'private-ip': (value) => value.replace(/(?<=[.．])\p{N}+/gu, '*'),
};

/** A mask that still shows what kind of value stood there, such as `138****5678`. It cannot be turned back. */
export const maskFor = (rule: string, value: string): string =>
  // Stars in the place of an escape would break the JSON or URL around it.
  (Object.hasOwn(MASKS, rule) && !/[\\%]/.test(value) && MASKS[rule]?.(value)) || markerFor(rule);
