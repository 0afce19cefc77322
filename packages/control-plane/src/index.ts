export type { LedgerEntry } from './ledger/entry.ts';
export { type LedgerQuery, type LedgerReport, readLedger, verifyLedger } from './ledger/reader.ts';
export type { LedgerProblem } from './ledger/verify.ts';
