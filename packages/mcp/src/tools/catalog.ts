import { invoke, listCapabilities } from './capabilities.ts';
import { guard, record, waitForApproval } from './governance.ts';
import { listPolicies, recentDecisions, recordAssumption } from './ledger.ts';
import { pair } from './pairing.ts';
import { planStatus, submitPlan } from './plans.ts';
import { endSession, sessionRetro, startSession } from './sessions.ts';
import { addTaskEvent, createTask, updateTask } from './team-tasks.ts';
import type { Tool } from './tool.ts';

/** The tools of both transports. */
export const GOVERNANCE_TOOLS: Tool[] = [
  guard,
  record,
  invoke,
  listCapabilities,
  listPolicies,
  waitForApproval,
  startSession,
  endSession,
  sessionRetro,
  createTask,
  addTaskEvent,
  updateTask,
  recordAssumption,
  recentDecisions,
  pair,
  submitPlan,
  planStatus,
];
