export { actHash, canonicalJson, exactHash } from './act-hash.ts';
export { linesOf, shownLinesOf, statedGoal, textOf, withText } from './act-text.ts';
export { actionOf, callOf, commandOfArgv } from './act-to-call.ts';
export { DECISION_KIND_NAMES, DECISION_KINDS, type DecisionGroup, type DecisionKind } from './decision-kinds.ts';
export { excerptOfRequest, omissionsIn } from './excerpts.ts';
export { asIncognito, INCOGNITO_PREFIX, isIncognito } from './incognito.ts';
export { endingOf, spendingOf } from './session-events.ts';
export { signBody, signedText } from './signature.ts';
export { askerOf, asksTeam, awaitsTeam, isFromLaptop, WIRE_DECISIONS, wireFindings } from './wire-verdict.ts';
