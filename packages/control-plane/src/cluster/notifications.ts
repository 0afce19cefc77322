// A payload of NOTIFY must be shorter than 8000 bytes, so a batch travels in parts. Postgres delivers the
// notifications of one transaction together and in order, and all transactions to every listener in the same order.

export const CHANNEL = 'checkrein_events';
const PART_LENGTH = 7900;

/** Microseconds by the database's clock, which all instances share. */
export const DATABASE_TIME = '(extract(epoch from statement_timestamp()) * 1000000)::bigint';

export const NOTIFY = `select pg_notify('${CHANNEL}', ${DATABASE_TIME} || ' ' || part) from unnest($1::text[]) as part`;

/** Each part says how many follow, which also keeps Postgres from folding two equal ones into one. */
export function partsOf(text: string): string[] {
  const encoded = Buffer.from(text).toString('base64');
  const count = Math.ceil(encoded.length / PART_LENGTH);
  return Array.from(
    { length: count },
    (_, n) => `${count - 1 - n} ${encoded.slice(n * PART_LENGTH, (n + 1) * PART_LENGTH)}`,
  );
}

/** Takes payloads in turn, and returns a batch with its last part. */
export function assembler(): (payload: string) => { sentAt: number; text: string } | undefined {
  const parts: string[] = [];
  return (payload) => {
    const [sentAt, following, part = ''] = payload.split(' ');
    parts.push(part);
    if (following !== '0') return undefined;
    return { sentAt: Number(sentAt), text: Buffer.from(parts.splice(0).join(''), 'base64').toString() };
  };
}
