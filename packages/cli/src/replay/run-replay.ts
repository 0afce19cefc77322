import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { compileLayer, type PolicyLayer, redact } from '@checkrein/hooks-core';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { workplaceOf } from '../policy/workplace.ts';
import { counted } from '../report/counted.ts';
import { paletteFor } from '../report/palette.ts';
import { writePolicyNotes } from '../report/policy-notes.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { columnsOf } from '../report/screen.ts';
import { parseSince } from '../report/since.ts';
import { Hindsight } from './hindsight.ts';
import { replayLines } from './replay-text.ts';
import { type Listener, readLedgerCalls, readTranscripts } from './sources.ts';
import { type ReplayResult, Tally } from './tally.ts';
import { TRANSCRIPT_HOSTS, transcriptFolders, transcriptsAt } from './transcript-files.ts';

interface ReplayFlags {
  transcripts: string[];
  from: string | undefined;
  policy: string | undefined;
  since: string | undefined;
  examples: string;
  json: boolean;
}

const PROGRESS_EVERY_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

async function draftLayer({ cwd, home }: Context, file: string): Promise<PolicyLayer> {
  if (!existsSync(resolve(cwd, file))) throw new Error(`there is no policy file ${printable(file)}.`);
  const { parsePolicy } = await import('@checkrein/hooks-core/policy');
  const parsed = parsePolicy(readFileSync(resolve(cwd, file), 'utf8'), { cwd, home });
  if ('document' in parsed) return compileLayer(parsed.document, { name: 'user', trusted: true });
  throw new Error(
    parsed.problems.map(({ line, message }) => printable(`${file}:${line}: ${redact(message)}`)).join('\n'),
  );
}

/** The transcripts to read, or nothing for the ledger. */
function chosenFiles(context: Context, { transcripts: paths, from }: ReplayFlags): string[] | undefined {
  const filesAt = (places: string[]) => places.flatMap((place) => [...transcriptsAt(resolve(context.cwd, place))]);
  const missing = paths.find((path) => !existsSync(resolve(context.cwd, path)));
  if (missing !== undefined) throw new Error(`there is no file or folder ${printable(missing)}.`);
  if (paths.length > 0 && from) throw new UsageError('give either --from or paths, not both.');
  if (paths.length > 0) return filesAt(paths);
  if (from === 'ledger') return undefined;
  const hosts = TRANSCRIPT_HOSTS.filter((host) => from === undefined || from === host);
  if (hosts.length === 0)
    throw new UsageError(`--from takes ledger, ${TRANSCRIPT_HOSTS.join(', ')}, not ${JSON.stringify(from)}.`);
  const files = filesAt(transcriptFolders(context, hosts));
  return files.length > 0 || from ? files : undefined;
}

function hindsightFor(context: Context, draft: PolicyLayer | undefined): Hindsight {
  const { machine, policies, workspace } = workplaceOf(context);
  const told = new Set<string>();
  return new Hindsight(machine, workspace, async (project) => {
    const loaded = await policies.load(project);
    writePolicyNotes(context, {
      ...loaded,
      awaitingTrust: [],
      problems: loaded.problems.filter((line) => !told.has(line)),
    });
    for (const line of loaded.problems) told.add(line);
    return draft ? [draft, ...loaded.policy.filter(({ name }) => name !== 'user')] : loaded.policy;
  });
}

export async function runReplay(context: Context, flags: ReplayFlags): Promise<void> {
  const { stdout, stderr } = context;
  const since = flags.since === undefined ? 0 : parseSince(flags.since).getTime();
  if (!/^\d{1,4}$/.test(flags.examples)) throw new UsageError('--examples takes a whole number below 10,000.');
  const files = chosenFiles(context, flags);
  const hindsight = hindsightFor(
    context,
    flags.policy === undefined ? undefined : await draftLayer(context, flags.policy),
  );
  const tally = new Tally(Number(flags.examples));
  const atTerminal = 'isTTY' in stderr && !!stderr.isTTY;
  let shownAt = 0;
  const listener: Listener = {
    call: async (past) => tally.add(past, await hindsight.review(past)),
    skip: (why) => tally.skipped[why]++,
    progress(share) {
      if (!atTerminal || Date.now() - shownAt < PROGRESS_EVERY_MS) return;
      shownAt = Date.now();
      const percent = share === undefined ? '' : ` (${Math.floor(share * 100)}%)`;
      stderr.write(`${CLEAR_LINE}Replaying: ${counted(tally.calls, 'call')}${percent}`);
    },
  };
  try {
    if (files) await readTranscripts(files, since, listener, flags.transcripts.length > 0 ? context.cwd : undefined);
    else await readLedgerCalls(workplaceOf(context).layout, since, listener);
  } finally {
    if (atTerminal) stderr.write(CLEAR_LINE);
  }
  const result: ReplayResult = { source: files ? 'transcripts' : 'ledger', ...tally.result() };
  const lines = () => replayLines(result, paletteFor(context), columnsOf(context));
  stdout.write(flags.json ? jsonLine(result) : `${lines().join('\n')}\n`);
  if (flags.transcripts.length > 0 && result.calls === 0 && Object.values(result.skipped).some(Boolean)) {
    throw new Error('no call could be read. A transcript is UTF-8 with one JSON record a line, as its host wrote it.');
  }
}
