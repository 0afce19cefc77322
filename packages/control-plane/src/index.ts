export { type WaitingRequest, waitingRequests } from './approvals/waiting.ts';
export { readBudgets } from './budget/budgets.ts';
export { controlsHere, haltHere } from './controls/halt-here.ts';
export { inputOf } from './ledger/draft.ts';
export type { LedgerEntry } from './ledger/entry.ts';
export { exportLedger, type LedgerQuery, readLedger, verifyLedger } from './ledger/reader.ts';
export { actionIn, scanCalls } from './ledger/scan.ts';
export { verifyExport } from './ledger/verify-export.ts';
export { overrideFor, stepsOf } from './ledger/why.ts';
