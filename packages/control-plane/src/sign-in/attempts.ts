import { RateLimit } from '../access/rate-limit.ts';
import type { Visit } from '../http/visit.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { sha256 } from '../ledger/chain.ts';
import { draftEntry } from '../ledger/draft.ts';
import { addressOf, countRequest } from '../security/addresses.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';
import { type Person, personWith, spendTicket } from './tickets.ts';

const ANYONE = '';
const ALL_FAILURES = 100;
/** Failures a minute. The second limit holds however many addresses a guesser has, or claims to have. */
const limitsOf = perWorkspace(({ counts }) => ({
  each: new RateLimit(10, counts('sign-ins')),
  all: new RateLimit(ALL_FAILURES, counts('all sign-ins')),
}));

/** How much of the limits on failures is used. All addresses together have an empty subject. */
export function signInUse(home: Workspace): RateLimit['use'] {
  const { each, all } = limitsOf(home);
  return [...each.use, all.use[0] ?? { subject: ANYONE, used: 0, limit: ALL_FAILURES }];
}

/** Runs one attempt to sign in, unless too many have failed. A failure goes on the ledger, without what was typed. */
async function attempt(
  visit: Visit,
  means: 'key' | 'link',
  check: () => Promise<Person | undefined>,
): Promise<Person | 'wrong' | 'limited'> {
  const { each, all } = limitsOf(visit.home);
  const address = addressOf(visit.site, visit.incoming);
  // Counted before the check, so that attempts in parallel cannot outrun the limit.
  const isWithin = each.take(address) && all.take(ANYONE);
  // A link cannot be guessed, so it stays a way in for someone whom others' guesses have locked out.
  const person = isWithin || means === 'link' ? await check() : undefined;
  if (person) {
    each.giveBack(address);
    if (isWithin) all.giveBack(ANYONE);
    return person;
  }
  countRequest(visit.home, visit.site, visit.incoming, 'failed_sign_ins');
  if (!isWithin) return 'limited';
  const who = { agent: 'anonymous', session: '', cwd: '', input: JSON.stringify({ means, address }) };
  await visit.home.ledger.append(
    draftEntry({ kind: 'config-change', ...who, tool: 'sign-in.fail', decision: 'deny', findings: [] }),
  );
  return 'wrong';
}

/** Checks a link, or else a key, and puts the sign-in on the ledger. */
export async function admitPerson(
  visit: Visit,
  { link, key }: { link?: string | null; key?: string | null },
  only?: 'admin',
): Promise<{ workspace: Workspace; keyHash: string } | 'wrong' | 'limited'> {
  const means = link ? 'link' : 'key';
  const person = await attempt(visit, means, async () => {
    const holder = await (link ? spendTicket(visit, 'link', link) : personWith(visit, sha256(key?.trim() ?? '')));
    return only && holder?.role !== only ? undefined : holder;
  });
  if (typeof person === 'string') return person;
  const workspace = await visit.site.workspaces.open(person.workspace);
  await recordChange(workspace, person, 'sign-in.create', { means });
  return { workspace, keyHash: person.keyHash };
}
