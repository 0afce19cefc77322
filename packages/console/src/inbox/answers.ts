import type { ApprovalAnswer, InboxRequest } from '@checkrein/sdk/wire';
import { useState } from 'react';
import { ApiError, api, route } from '../api/client.ts';
import { refresh } from '../api/queries.ts';
import { useErrorText } from '../ui/states.tsx';
import { toast } from '../ui/toast.tsx';

type Outcome = 'approved' | 'edited' | 'granted' | 'denied' | 'reviewed' | 'paired' | 'rejected';
/** `lost` is an answer of ours that came second. */
export type Standing = Outcome | 'sending' | 'lost' | 'elsewhere' | 'pairingOver';

/** Sends an answer to a card, and resolves with whether the card is settled. */
export type Answer = (id: string, outcome: Outcome, send: () => Promise<unknown>) => Promise<boolean>;

const LOST_CODES = ['ALREADY_ANSWERED', 'APPROVAL_EXPIRED', 'PLAN_NOT_REVIEWABLE', 'PAIRING_NOT_PENDING'];

const isLostRace = (error: unknown) =>
  error instanceof ApiError && (error.status === 410 || LOST_CODES.includes(error.code ?? ''));

/** What became of the answers that this tab gave. */
export function useAnswers(): { standings: Record<string, Standing | undefined>; answer: Answer } {
  const [standings, setStandings] = useState<Record<string, Standing | undefined>>({});
  const textOf = useErrorText();
  const answer: Answer = async (id, outcome, send) => {
    const stand = (standing?: Standing) => setStandings((all) => ({ ...all, [id]: standing }));
    stand('sending');
    const standing = await send().then(
      () => outcome,
      (error) => (isLostRace(error) ? 'lost' : void toast(textOf(error), 'danger')),
    );
    stand(standing);
    refresh('inbox');
    return standing !== undefined;
  };
  return { standings, answer };
}

export function answerRequest(answer: Answer, id: string, body: ApprovalAnswer): Promise<boolean> {
  const allowed = (body.act && 'edited') || (body.always && 'granted') || 'approved';
  return answer(id, body.decision === 'deny' ? 'denied' : allowed, () => api.post(route`/api/approvals/${id}`, body));
}

/** Past this, a card folds a text. */
export const MAX_SHOWN = 4000;

/** Such a request is approved only through a dialog, never by one key or in a batch. */
export const needsCare = ({ high_risk, reviewer_denied, action, lines }: InboxRequest): boolean =>
  high_risk || reviewer_denied || action.not_shown.length > 0 || lines.some((line) => line.length > MAX_SHOWN);

export const mayApprove = ({ awaits_team, approvers }: InboxRequest): boolean => !awaits_team && !approvers?.refusal;
