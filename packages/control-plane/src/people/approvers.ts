import { type ApproverSettings, approverSettings, barsOwner, groupsNeeded } from '@checkrein/hooks-core';
import type { Approvers } from '@checkrein/sdk/wire';
import type { ActionRow } from '../actions/action-row.ts';
import { ApiError } from '../http/api-error.ts';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type Answerer, type Origin, originOf } from './owners.ts';
import { groupsOf, handleOf, peopleIn } from './people-table.ts';

const MAX_NAMED = 20;

/** What is to be approved: a held call, a plan's step or an earlier ask. */
export interface Subject {
  createdBy: string;
  agent: string;
  /** The agent signed the request with its paired key. */
  verified?: boolean;
  rules: readonly string[];
}

export const subjectOf = (row: Pick<ActionRow, 'created_by' | 'agent_id' | 'verified' | 'seen_rules'>): Subject => ({
  createdBy: row.created_by,
  agent: row.agent_id,
  verified: row.verified === 1,
  rules: JSON.parse(row.seen_rules),
});

export const approverSettingsOf = async ({ guard }: Workspace): Promise<ApproverSettings[]> =>
  approverSettings(await guard.policyAt({ session: '', cwd: '' }));

function explain({ groups, owner, people, more, refusal }: Approvers): string {
  const needed = groups.map((any) => any.join(' or ')).join(', and of ');
  const why = {
    unnamed: 'This credential belongs to no listed person, and the policy asks for one.',
    owner: "An agent's owner cannot approve its requests.",
    group: `This takes a member of ${needed}.`,
    'unknown-owner': `The agent's owner${owner ? `, ${owner},` : ''} is no listed person, so they cannot be told from an approver.`,
  }[refusal ?? 'group'];
  const who =
    people.length > 0
      ? `Who can approve: ${people.join(', ')}${more > 0 ? ` and ${more} more` : ''}`
      : 'Nobody can approve it now. Deny it, or have an admin change the people or the policy';
  return `${why} ${who}`;
}

/** The policy's word on who approves, with the people as they are this instant. */
class Roster {
  private readonly origins = new Map<string, Promise<Origin | undefined>>();

  constructor(
    private readonly store: Store,
    private readonly settings: ApproverSettings[],
    private readonly people: { name: string; handle: string; groups: string[] }[],
  ) {}

  get barsOwner(): boolean {
    return barsOwner(this.settings);
  }

  /** Null if the policy leaves these to any approver. */
  async approversOf(subjects: Subject[], by: Answerer): Promise<Approvers | null> {
    const origins = await Promise.all(subjects.map(({ createdBy }) => this.originOf(createdBy)));
    const needed = subjects.flatMap(({ rules, agent, verified }, index) => {
      const provenAs = [origins[index]?.keyName ?? [], verified ? agent : []].flat();
      return groupsNeeded(this.settings, { rules, agent, provenAs });
    });
    const groups = [...new Map(needed.map((any) => [any.join(), any])).values()];
    if (subjects.length === 0 || (groups.length === 0 && !this.barsOwner)) return null;

    const [origin] = origins;
    const ownerName = (this.barsOwner && origin?.owner) || null;
    const owner = this.find(ownerName);
    const isOwnerUnknown = this.barsOwner && (!origin || (ownerName !== null && !owner));
    const able = this.people.filter(
      (person) =>
        !isOwnerUnknown && person !== owner && groups.every((any) => any.some((name) => person.groups.includes(name))),
    );
    const caller = this.find(by.owner);
    const fault = isOwnerUnknown ? 'unknown-owner' : !caller ? 'unnamed' : caller === owner ? 'owner' : 'group';
    return {
      groups,
      owner: owner?.name ?? ownerName,
      people: able.slice(0, MAX_NAMED).map(({ name }) => name),
      more: Math.max(0, able.length - MAX_NAMED),
      refusal: caller && able.includes(caller) ? null : fault,
    };
  }

  /** @throws a 403 that says who can, unless `by` may approve all of these, which one credential asked for. */
  async require(subjects: Subject[], by: Answerer): Promise<void> {
    const approvers = await this.approversOf(subjects, by);
    if (approvers?.refusal) throw new ApiError(403, explain(approvers), { code: 'NOT_AN_APPROVER', approvers });
  }

  private find(name: string | null | undefined) {
    const handle = name && handleOf(name);
    return this.people.find((person) => person.handle === handle);
  }

  private originOf(createdBy: string): Promise<Origin | undefined> {
    const origin = this.origins.get(createdBy) ?? originOf(this.store, createdBy);
    this.origins.set(createdBy, origin);
    return origin;
  }
}

export type { Roster };

/** Nothing, and no query, where the policy names no approvers. */
export async function rosterOf(workspace: Workspace): Promise<Roster | undefined> {
  const settings = await approverSettingsOf(workspace);
  if (settings.length === 0) return undefined;
  const people = await peopleIn(workspace.store).execute();
  return new Roster(
    workspace.store,
    settings,
    people.map((person) => ({ name: person.name, handle: person.handle, groups: groupsOf(person) })),
  );
}

export const GRANT_TAKES_ADMIN = "a standing grant would cover the approver's own agents too, so it takes an admin";

/** Under the owner rule, a standing grant is a change of policy. */
export const mayGrant = (roster: Roster | undefined, by: Answerer): boolean =>
  !roster?.barsOwner || by.role === 'admin';
