// What a person's answer to an ask leaves behind. An ask that nobody answered never comes here.

import { randomBytes } from 'node:crypto';
import type { AskProfile, ControlState, Origin, Reach } from '@checkrein/hooks-core';
import { isIncognito } from '@checkrein/sdk/acts';
import type { Entry } from '../ledger/entry.ts';

export type Ask = Entry & { profile: AskProfile };

export interface Answer {
  kind: 'approved' | 'edited' | 'refused';
  /** Redacted, as is `edit`. */
  note?: string;
  edit?: string;
}

export const MAX_LEARNED = 500;
const MAX_TALLIES = 200;
const MAX_SESSIONS = 200;
const MAX_HOSTS = 200;
const MAX_TEXT = 300;

export const shortId = (prefix: string): string => `${prefix}_${randomBytes(4).toString('hex')}`;

export const brief = (text: string): string => text.slice(0, MAX_TEXT);

/** A host's sub-agents share what is learned of it. */
export const originOf = ({ agent, project, device }: Ask): Origin => ({
  agent: agent.replace(/\/.*/s, ''),
  project,
  device: device?.id,
});

export function isFrom(ask: Ask, { agent, project, device }: Origin): boolean {
  const origin = originOf(ask);
  return origin.agent === agent && origin.project === project && origin.device === device;
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The grant that repeated approvals would suggest. */
const likeliestReach = ({ profile: { offers } }: Ask): Reach | undefined =>
  offers.find(({ grain }) => grain === 'pattern') ?? offers[0];

export const tallyOf = ({ approvals }: ControlState, ask: Ask) =>
  approvals.find((tally) => isFrom(ask, tally) && isSame(tally.reach, likeliestReach(ask)));

function learnedAfter({ learned }: ControlState, ask: Ask, { kind, note, edit }: Answer, at: string) {
  const { shape, rules } = ask.profile;
  const before = learned.find((lesson) => isFrom(ask, lesson) && lesson.shape === shape);
  const others = learned.filter((lesson) => lesson !== before);
  if (kind === 'approved') return before && { learned: others };
  const lesson = {
    ...originOf(ask),
    id: before?.id ?? shortId('rule'),
    at,
    shape,
    example: brief(ask.input),
    rules,
    refusals: (before?.refusals ?? 0) + Number(kind === 'refused'),
    note: note ? brief(note) : before?.note,
    edit: edit ? brief(edit) : before?.edit,
  };
  return { learned: [...others, lesson].slice(-MAX_LEARNED) };
}

function approvalsAfter(state: ControlState, ask: Ask, { kind }: Answer) {
  const reach = likeliestReach(ask);
  const before = tallyOf(state, ask);
  const others = state.approvals.filter((tally) => tally !== before);
  if (kind !== 'approved' || !reach) return before && { approvals: others };
  const tally = { ...originOf(ask), reach, count: (before?.count ?? 0) + 1, ask: ask.id, example: brief(ask.input) };
  return { approvals: [...others, tally].slice(-MAX_TALLIES) };
}

function domainsAfter({ domains }: ControlState, { session, profile, device }: Ask, { kind }: Answer) {
  if (kind !== 'approved' || !session || profile.hosts.length === 0) return undefined;
  const before = domains.find((approved) => approved.session === session && approved.device === device?.id);
  const hosts = [...new Set([...(before?.hosts ?? []), ...profile.hosts])].slice(-MAX_HOSTS);
  return {
    domains: [...domains.filter((approved) => approved !== before), { session, device: device?.id, hosts }].slice(
      -MAX_SESSIONS,
    ),
  };
}

export const learning =
  (ask: Ask, answer: Answer, now: Date) =>
  (state: ControlState): Partial<ControlState> =>
    isIncognito(ask.session)
      ? {}
      : {
          ...learnedAfter(state, ask, answer, now.toISOString()),
          ...approvalsAfter(state, ask, answer),
          ...domainsAfter(state, ask, answer),
        };
