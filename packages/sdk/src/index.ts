// Importing this must stay quick: wire schemas come in as types only, and the engine loads on demand.

export { isIncognito } from './acts/incognito.ts';
export type { Agent, Delegation, SessionOptions } from './agents/agent.ts';
export type { AgentMemory, MemoryMode, StoredMemories } from './agents/agent-memory.ts';
export { MergeConflictError } from './agents/isolated-work.ts';
export { Checkrein, type CheckreinOptions } from './client/checkrein.ts';
export {
  ApiError,
  AuthenticationError,
  CheckreinError,
  ConflictError,
  ConnectionError,
  NotFoundError,
  PermissionError,
  RateLimitError,
  SetupError,
  TimeoutError,
  ValidationError,
} from './client/errors.ts';
export type { WaitOptions } from './client/resources/approvals.ts';
export type { StreamEvent } from './client/resources/events.ts';
export type { RequestOptions } from './client/transport.ts';
export {
  ApprovalDeniedError,
  ApprovalEditedError,
  ApprovalExpiredError,
  ApprovalPendingError,
  ApprovalRequiredError,
  ExecutionClaimError,
  GuardBlockedError,
  NotRunError,
  OutcomeConfirmationError,
  PolicyError,
} from './governed/errors.ts';
export { governTool, type ToolDeclaration, type ToolRule } from './governed/govern-tool.ts';
export type {
  Attempt,
  Declaration,
  Effect,
  Governor,
  PendingCall,
  ResumeOptions,
  RunOptions,
} from './governed/governor.ts';
export type { FetchOptions, GuardedFetch } from './governed/guarded-fetch.ts';
export {
  type AskAnswer,
  createGuard,
  type Guard,
  type GuardDecision,
  type GuardOptions,
} from './in-process/create-guard.ts';
export { type ExplainOptions, explain } from './in-process/explain.ts';
export type { RuleFile } from './rule-files/load.ts';
export { loadRuleFiles } from './rule-files/loader.ts';
export type { Act, EffectAct } from './wire/act.ts';
export type { ActionRecord, OutcomeReport } from './wire/actions.ts';
export type { WireDecision, WireFinding } from './wire/guard.ts';
export type { Memory } from './wire/memories.ts';
