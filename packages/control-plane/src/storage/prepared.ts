import type { Compilable } from 'kysely';
import type { Store } from './schema.ts';

const SLOT = '\0';

/**
 * Compiles a query once, for paths where compiling would cost more than running it.
 * `build` gets a stand-in for each parameter, which it may only hand to the query.
 * Inside a transaction, run it with that transaction's store.
 */
export function prepared<Parameters extends object, Row>(
  store: Store,
  build: (parameters: Parameters) => Compilable<Row>,
): (parameters: Parameters, transaction?: Store) => Promise<Row[]> {
  const standIns = new Proxy({} as Parameters, { get: (_, name) => `${SLOT}${String(name)}` });
  const query = build(standIns).compile();
  const readers = query.parameters.map((value) => {
    if (typeof value !== 'string' || !value.startsWith(SLOT)) return () => value;
    const name = value.slice(SLOT.length) as keyof Parameters;
    return (parameters: Parameters) => parameters[name];
  });
  return async (parameters, { db } = store) => {
    const { rows } = await db.executeQuery<Row>({ ...query, parameters: readers.map((read) => read(parameters)) });
    return rows;
  };
}
