import { gistOf, priorityFor, SIGHTINGS_TO_BE_ACTIVE } from '@checkrein/hooks-core';
import { exactHash } from '@checkrein/sdk/acts';
import type { ActionCreate, MemoryWritten, memoryWrite } from '@checkrein/sdk/wire';
import type * as z from 'zod';
import type { Principal } from '../access/principal.ts';
import { type Proposed, propose, recordAction, recordDecision } from '../guard/propose.ts';
import { ApiError, invalid } from '../http/api-error.ts';
import { masked } from '../http/masking.ts';
import { refuseIfIncognito } from '../incognito/refusal.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { refuseIfFull } from '../storage/refuse-if-full.ts';
import { DAY_LENGTH } from '../storage/times.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';
import { takeAnswers } from './answers.ts';
import { changeMemory, type MemoryRow, memoriesIn, memoryOf } from './memory-table.ts';
import { screenWrite } from './screen-write.ts';

const MAX_MEMORIES = 5000;
/** Memories must leave room in the inbox for calls. */
const MAX_WAITING = 100;
const ANSWERABLE_SECONDS = 86_400;

type Given = z.infer<typeof memoryWrite>;
type Write = Given & Pick<MemoryWritten, 'scan'>;

/** A write as the guard and the approver see it. */
function requestFor({ agent_id, session_id, kind, content, priority, scan }: Write): ActionCreate {
  const doubts = [...new Set(scan.findings.map(({ message }) => `It may be a prompt injection. ${message}`))];
  return {
    agent_id,
    session_id,
    action_type: 'memory',
    declared_goal: `Remember a ${kind}`,
    status: 'pending_approval',
    approval_wait_seconds: ANSWERABLE_SECONDS,
    act: {
      kind: 'tool',
      name: 'memory.write',
      arguments: { content, kind, priority },
      concerns: [
        { decision: 'ask', reason: 'A memory shapes later sessions, so a person approves it.' },
        ...doubts.slice(0, 3).map((reason) => ({ decision: 'warn' as const, reason })),
      ],
    },
  };
}

/** The stored memory, or a new one that nobody has been asked about. */
async function rowFor(workspace: Workspace, { agent_id, kind, content, priority }: Write): Promise<MemoryRow> {
  const { store } = workspace;
  const id = `mem_${exactHash([agent_id, kind, gistOf(content)])
    .replace(/^.*:/, '')
    .slice(0, 32)}`;
  const stored = await memoriesIn(store).where('id', '=', id).executeTakeFirst();
  if (stored) return stored;
  await refuseIfFull(memoriesIn(store), MAX_MEMORIES, 'memories');
  const at = workspace.now().toISOString();
  const unasked = { source: 'agent', state: 'expired', sightings: '[]', action_id: null } as const;
  return {
    workspace_id: workspace.id,
    id,
    agent_id,
    kind,
    content,
    priority,
    ...unasked,
    created_at: at,
    updated_at: at,
  };
}

/** Returns nothing if another server stored this memory first. */
async function save(workspace: Workspace, row: MemoryRow, set: Partial<MemoryRow>): Promise<MemoryRow | undefined> {
  const inserted = await workspace.store.db
    .insertInto('memories')
    .values({ ...row, ...set })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  return inserted ?? changeMemory(workspace, row, set);
}

async function judged(workspace: Workspace, principal: Principal, request: ActionCreate): Promise<Proposed> {
  const proposed = await propose(workspace, { principal }, request);
  if (proposed.entry.decision !== 'deny') return proposed;
  await recordDecision(workspace, proposed, request);
  throw new ApiError(403, `The memory is blocked: ${proposed.response.reason}`, { code: 'MEMORY_BLOCKED' });
}

async function byAgent(workspace: Workspace, principal: Principal, write: Write, row: MemoryRow) {
  const request = requestFor(write);
  const proposed = await judged(workspace, principal, request);
  const sighting = exactHash(write.session_id ?? workspace.now().toISOString().slice(0, DAY_LENGTH));
  const sightings = JSON.stringify(
    [...new Set([...JSON.parse(row.sightings), sighting])].slice(0, SIGHTINGS_TO_BE_ACTIVE),
  );
  // What was put to the approver keeps its words and its priority.
  if (row.state !== 'expired') return save(workspace, row, { sightings });
  await refuseIfFull(
    memoriesIn(workspace.store).where('state', '=', 'pending'),
    MAX_WAITING,
    'memories that wait for approval',
  );
  const { action_id } = (await recordAction(workspace, { principal }, request, proposed, 'guard')).row;
  return save(workspace, row, {
    content: write.content,
    priority: write.priority,
    state: 'pending',
    sightings,
    action_id,
  });
}

async function store(workspace: Workspace, principal: Principal, write: Write): Promise<MemoryRow> {
  await takeAnswers(workspace);
  const row = await rowFor(workspace, write);
  const { content, priority, source } = write;
  const saved =
    source === 'user'
      ? await save(workspace, row, { content, priority, source, state: 'approved' })
      : await byAgent(workspace, principal, write, row);
  return saved ?? store(workspace, principal, write);
}

/** Writes take turns, so that equal ones open one request. */
const turns = perWorkspace((): { last: Promise<unknown> } => ({ last: Promise.resolve() }));

export async function writeMemory(workspace: Workspace, principal: Principal, given: Given): Promise<MemoryWritten> {
  refuseIfIncognito(given.session_id, 'memory');
  if (given.source === 'user' && principal.role !== 'admin')
    throw new ApiError(403, "Only an admin key writes a memory in the user's name");
  const { content, ...scan } = await screenWrite(workspace, given);
  const write = { ...given, content, scan, priority: priorityFor(given.source, given.priority) };
  if (write.content === '') throw invalid('content: holds no visible text');
  const turn = turns(workspace);
  const stored = turn.last.then(() => store(workspace, principal, write));
  turn.last = stored.catch(() => {});
  const memory = memoryOf(await stored);
  if (write.source === 'user') await recordChange(workspace, principal, 'memory.set', { id: memory.id });
  return { memory, scan, security: masked({ content: given.content }).security };
}
