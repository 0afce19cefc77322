import { jsonLine, printable } from '@checkrein/sdk/printable';
import type { EntryFilter, WireEntry } from '@checkrein/sdk/wire';
import { stringify } from 'csv-stringify/sync';
import { DECISION_PREFIX } from '../../guard/guard-response.ts';
import type { Store } from '../../storage/schema.ts';
import { slicesOf } from './slices.ts';

/** Excel holds no more in a cell. */
const MAX_CELL = 32_000;

const listed = (values: (string | undefined)[]) => [...new Set(values.filter(Boolean))].join(' | ');

const COLUMNS: Record<string, (entry: WireEntry) => string | number | boolean | null | undefined> = {
  // A spreadsheet would take `12e456789012` for a number, and an ISO time for text.
  id: ({ id }) => DECISION_PREFIX + id,
  time_utc: ({ at }) => at.slice(0, 19).replace('T', ' '),
  decision_kind: (entry) => entry.decision_kind,
  decision: (entry) => entry.decision,
  approved: (entry) => entry.approved,
  kind: (entry) => entry.kind,
  agent: (entry) => entry.agent,
  session: (entry) => entry.session,
  device: (entry) => entry.device?.name,
  folder: (entry) => entry.cwd,
  tool: (entry) => entry.tool,
  input: (entry) => entry.input,
  truncated: (entry) => entry.truncated,
  rules: ({ findings }) => listed(findings.map(({ rule }) => rule)),
  reasons: ({ findings }) => listed(findings.map(({ reason }) => reason)),
  relieved_by: ({ findings }) => listed(findings.map(({ relieved_by }) => relieved_by)),
  risk: (entry) => entry.risk,
  goal: (entry) => entry.goal,
  about: (entry) => entry.about,
  event: (entry) => entry.event,
  by: (entry) => entry.by,
  note: (entry) => entry.note,
};

/**
 * A formula may follow blanks or quotes. Where the list separator is a semicolon, Excel starts a cell after each one,
 * whatever the quoting, so those count as starts too.
 */
const FORMULA_START = /^(?=[\s"]*[=+\-@＝＋－＠])|(?<=;)(?="*[=+\-@＝＋－＠])/g;

const cell = (text: string) => printable(text).replace(FORMULA_START, "'").slice(0, MAX_CELL);

const csvRows = (entries: WireEntry[]) =>
  stringify(
    entries.map((entry) => Object.values(COLUMNS).map((read) => read(entry))),
    { record_delimiter: 'windows', cast: { string: cell, boolean: String } },
  );

const FORMATS = {
  csv: {
    type: 'text/csv',
    // Without the mark, Excel does not read UTF-8.
    start: `\uFEFF${Object.keys(COLUMNS).join(',')}\r\n`,
    rows: csvRows,
    between: '',
    end: '',
  },
  json: {
    type: 'application/json',
    start: '[\n',
    rows: (entries: WireEntry[]) => entries.map(jsonLine).join(','),
    between: ',',
    end: ']\n',
  },
};

/** All entries that match, newest first. The next slice is read once the client has taken the last. */
export function download(
  store: Store,
  filter: EntryFilter,
  name: keyof typeof FORMATS,
  isCutOff: () => boolean,
): Response {
  const { type, start, rows, between, end } = FORMATS[name];
  async function* chunks() {
    yield Buffer.from(start);
    let separator = '';
    for await (const { found } of slicesOf(store, filter)) {
      // An error breaks the connection, so a part is never taken for the whole.
      if (isCutOff()) throw new Error('The download was cut off.');
      if (found.length === 0) continue;
      yield Buffer.from(separator + rows(found.map(({ entry }) => entry)));
      separator = between;
    }
    yield Buffer.from(end);
  }
  return new Response(ReadableStream.from(chunks()), {
    headers: {
      'content-type': `${type}; charset=utf-8`,
      'content-disposition': `attachment; filename="checkrein-decisions.${name}"`,
      'transfer-encoding': 'chunked',
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    },
  });
}
