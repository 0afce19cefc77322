import type { AskProfile, Finding } from '@checkrein/hooks-core';
import { isIncognito } from '@checkrein/sdk/acts';
import type { Draft } from '../ledger/entry.ts';

export const NOT_RECORDED = '(incognito)';

/** Nothing can be learned or granted from it. */
const NO_PROFILE: AskProfile = { rules: [], shape: '', hosts: [], offers: [], withheld: 'its session is incognito' };

/** A reason may quote the call, as a reviewer's does. */
const bareFinding = ({ rule, decision, layer, floor, highRisk, observed, relievedBy }: Finding): Finding => ({
  ...{ rule, decision, layer, floor, highRisk, observed, relievedBy },
  reason: NOT_RECORDED,
});

/** An entry as it may be stored. Of an incognito session it keeps the listed fields alone, so a new one cannot leak. */
export function storable<Given extends Draft>(draft: Given): Given {
  if (!isIncognito(draft.session) || draft.kind === 'approval') return draft;
  const { id, at, kind, agent, session, job, tool, actionType, decision, risk, about, event, by, askKey } = draft;
  return {
    ...{ id, at, kind, agent, session, job, tool, actionType, decision, risk, about, event, by, askKey },
    cwd: '',
    input: NOT_RECORDED,
    findings: draft.findings.map(bareFinding),
    profile: draft.profile && NO_PROFILE,
  } as Draft as Given;
}
