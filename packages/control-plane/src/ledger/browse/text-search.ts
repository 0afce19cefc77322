import type { WireEntry } from '@checkrein/sdk/wire';
import { type RawBuilder, sql } from 'kysely';
import { DECISION_PREFIX } from '../../guard/guard-response.ts';
import { isSqlite } from '../../storage/dialect.ts';
import type { Store } from '../../storage/schema.ts';

const MAX_SQL_TERMS = 4;

/** The words and quoted phrases of a search, in lower case. A decision's id in the API names its entry too. */
export const termsOf = (search = ''): string[] =>
  [...search.toLowerCase().matchAll(/"([^"]+)"(?!\S)|\S+/g)].map(([word, phrase]) =>
    (phrase ?? word).replace(new RegExp(`^${DECISION_PREFIX}(?=.)`), ''),
  );

/** SQLite folds the case of ASCII letters only, so any other cased letter is left open. */
const patternOf = (term: string) =>
  `%${JSON.stringify(term)
    .slice(1, -1)
    .replace(/[\\%_]/g, '\\$&')
    .replace(/(?:(?!\p{ASCII})[\p{Cased}\p{M}])+/gu, '%')}%`;

/** Lets the database drop most rows that lack a term. `holdsAll` has the last word, as a body also holds field names. */
export function mayHoldAll({ db }: Store, terms: readonly string[]): RawBuilder<boolean> {
  const like = sql.raw(isSqlite(db) ? 'like' : 'ilike');
  const longest = terms.toSorted((a, b) => b.length - a.length).slice(0, MAX_SQL_TERMS);
  const conditions = longest.map((term) => {
    // Many wildcards would make the match slow, and the part before the first is filter enough.
    const pattern = patternOf(term).replace(/^(%+(?:\\.|[^%\\])*%).*/s, '$1');
    const inColumns = sql`id || ' ' || agent || ' ' || session || ' ' || decision_kind ${like} ${pattern} escape '\\'`;
    // Only a body is JSON, in which these are spelt otherwise.
    const isEscaped = JSON.stringify(term) !== `"${term}"`;
    const elsewhere = isEscaped
      ? sql`agent || session like '%\\%' escape '!' or agent || session like '%"%'`
      : inColumns;
    return sql`(body ${like} ${pattern} escape '\\' or ${elsewhere})`;
  });
  return sql<boolean>`${sql.join([sql`1 = 1`, ...conditions], sql` and `)}`;
}

export function holdsAll(entry: WireEntry, terms: readonly string[]): boolean {
  if (terms.length === 0) return true;
  const { id, decision_kind, agent, session, device, cwd, tool, input, goal, about, event, by, note } = entry;
  const reasons = entry.findings.flatMap(({ rule, reason, subject }) => [rule, reason, subject]);
  const text = [
    id,
    decision_kind,
    agent,
    session,
    device?.name,
    cwd,
    tool,
    input,
    goal,
    about,
    event,
    by,
    note,
    ...reasons,
  ]
    .join('\0')
    .toLowerCase();
  return terms.every((term) => text.includes(term));
}
