export { mayLoadSkill } from '../skills/may-load.ts';
export { SESSION_RULES } from './alerts.ts';
export { addUsage, allowance, dayOf, extend, isSpent, type Spending, usageOf, usageText } from './budget.ts';
export { hasBudget } from './limits.ts';
export type { SessionEvent } from './reduce.ts';
export { toolResult } from './result.ts';
export { type Moment, SessionGuards } from './session-guards.ts';
export { type Account, MEASURES, newAccount, type SessionState, type Usage } from './state.ts';
export { countResponse, readingOf } from './transcript-usage.ts';
