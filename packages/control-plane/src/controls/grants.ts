import { type ControlState, describeLesson, describeReach, REFUSALS_TO_DENY, type Reach } from '@checkrein/hooks-core';
import type { Grain, GrantList, GrantRecord, Offer } from '@checkrein/sdk/wire';
import { sql } from 'kysely';
import { ApiError } from '../http/api-error.ts';
import { recordChange } from '../ledger/admin-change.ts';
import type { Signer } from '../ledger/entry.ts';
import { entryOf } from '../ledger/row.ts';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { suggestionFrom } from './advice.ts';
import { type Ask, brief, isFrom, isSame, originOf, shortId, tallyOf } from './lessons.ts';

export const MAX_GRANTS = 1000;
const NOT_ASKED = 'no rule asked about it';

/** A laptop's ask opens with a request of its own, as its call arrives later. */
const asksIn = ({ db, workspace }: Store) =>
  db
    .selectFrom('ledger_entries')
    .selectAll()
    .where('workspace_id', '=', workspace)
    .where((row) => row.and({ kind: 'call', decision: 'ask' }).or('kind', '=', 'request'));

async function onlyAsk(query: ReturnType<typeof asksIn>): Promise<Ask | undefined> {
  const [row, another] = await query.execute();
  const entry = row && !another ? entryOf(row) : undefined;
  return entry?.profile && { ...entry, profile: entry.profile };
}

/** The ask that opened a request. Ordered by the bare column, SQLite would walk the whole ledger by time. */
export const askBehind = (store: Store, actionId: string): Promise<Ask | undefined> =>
  onlyAsk(asksIn(store).where('ask_key', '=', actionId).orderBy(sql`at || ''`).limit(1));

/** By the id of its action, or by the start of its entry's. */
export const findAsk = async (store: Store, id: string): Promise<Ask | undefined> =>
  (await askBehind(store, id)) ?? onlyAsk(asksIn(store).where('id', '>=', id).where('id', '<', `${id}g`).limit(2));

/** @throws a 409 unless the ask may always be allowed at that grain. */
export function offered(ask: Ask | undefined, grain: Grain): { ask: Ask; reach: Reach } {
  const reach = ask?.profile.offers.find((offer) => offer.grain === grain);
  if (ask && reach) return { ask, reach };
  const why = ask
    ? (ask.profile.withheld ?? 'a pattern takes a plain command that is no wrapper. Use exact')
    : NOT_ASKED;
  throw new ApiError(409, `This call cannot always be allowed: ${why}`, { code: 'ALWAYS_NOT_OFFERED' });
}

const recordOf = ({ reach, ...grant }: ControlState['grants'][number]): GrantRecord => ({
  ...grant,
  grain: reach.grain,
  covers: describeReach(reach),
});

export async function addGrant(
  workspace: Workspace,
  by: Signer,
  { ask, reach }: ReturnType<typeof offered>,
): Promise<GrantRecord> {
  const { rules, shape } = ask.profile;
  const at = workspace.now().toISOString();
  const grant = { ...originOf(ask), id: shortId('grant'), at, rules, reach, example: brief(ask.input) };
  await workspace.guard.records.controls.change((state) => {
    const others = state.grants.filter((old) => !(isFrom(ask, old) && isSame([old.reach, old.rules], [reach, rules])));
    if (others.length >= MAX_GRANTS) throw new ApiError(409, `There are ${MAX_GRANTS} grants. Revoke some first`);
    const tally = tallyOf(state, ask);
    return {
      grants: [...others, grant],
      approvals: state.approvals.filter((other) => other !== tally),
      learned: state.learned.filter((lesson) => !(isFrom(ask, lesson) && lesson.shape === shape)),
    };
  });
  await recordChange(workspace, by, 'grant.add', recordOf(grant));
  return recordOf(grant);
}

export async function revoke(workspace: Workspace, by: Signer, id: string): Promise<void> {
  await workspace.guard.records.controls.change(({ grants, learned }) => {
    if (![...grants, ...learned].some((kept) => kept.id === id))
      throw new ApiError(400, 'id: no grant or learned rule has this id');
    return { grants: grants.filter((kept) => kept.id !== id), learned: learned.filter((kept) => kept.id !== id) };
  });
  await recordChange(workspace, by, 'grant.revoke', { id });
}

export async function listGrants({ guard, now }: Workspace): Promise<GrantList> {
  const { grants, learned, approvals } = await guard.records.controls.read();
  return {
    grants: grants.map(recordOf),
    learned: learned.map((lesson) => {
      const { id, at, agent, project, example, refusals } = lesson;
      return { id, at, agent, project, example, denies: refusals >= REFUSALS_TO_DENY, lesson: describeLesson(lesson) };
    }),
    advice: [...approvals.flatMap(suggestionFrom), ...guard.floods.notes(now().getTime())],
  };
}

export async function offerFor({ guard, now }: Workspace, ask: Ask | undefined): Promise<Offer> {
  if (!ask) return { offers: [], withheld: NOT_ASKED, advice: [] };
  const { offers, withheld, rules } = ask.profile;
  const tally = tallyOf(await guard.records.controls.read(), ask);
  return {
    offers: offers.map((reach) => ({ grain: reach.grain, covers: describeReach(reach) })),
    withheld,
    advice: [...suggestionFrom(tally), ...guard.floods.notes(now().getTime(), rules)],
  };
}
