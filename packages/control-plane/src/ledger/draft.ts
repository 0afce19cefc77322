import {
  type Action,
  type Explanation,
  type Finding,
  redact,
  redactJson,
  redactWithSpans,
  type Span,
} from '@checkrein/hooks-core';
import { RecentMap } from '@checkrein/sdk/world';
import { sha256 } from './chain.ts';
import type { Draft, Entry } from './entry.ts';
import { newEntryId } from './entry-id.ts';

const MAX_INPUT = 8192;
const MAX_FIELD = 512;
const MAX_PROSE = 4000;
const MAX_FINDINGS = 16;
/** Redaction looks this far past a cut, so that a secret across it is still known for one. */
const LOOKAHEAD = 4096;

function excerpt(original: string, limit: number) {
  const { text, mapSpan, redactDerived } = redactWithSpans(original.slice(0, limit + LOOKAHEAD));
  const truncated = original.length > limit;
  const kept = truncated ? text.slice(0, mapSpan({ start: 0, end: limit }).end) : text;
  const place = (span: Span | undefined) => {
    const mapped = span && mapSpan(span);
    return mapped && mapped.start < kept.length ? { ...mapped, end: Math.min(mapped.end, kept.length) } : undefined;
  };
  return { text: kept, truncated, place, redactDerived };
}

/** Names, folders and reasons repeat from entry to entry. */
const fields = new RecentMap<string, string>(256);
const field = (text: string) =>
  text.length > MAX_FIELD ? excerpt(text, MAX_FIELD).text : fields.obtain(text, () => redact(text));
/** Databases cut text at a NUL and alter a lone surrogate, which would break the entry's hash. */
export const column = (text: string) => field(text).replace(/[\0\p{Cs}]/gu, '\uFFFD');

export const askKey = (session: string, callId: string) => sha256(`${session}\n${callId}`).slice(0, 32);

/** What the ledger keeps of an action. It never keeps what a file tool writes. */
export function inputOf(action: Action): string {
  switch (action.kind) {
    case 'shell':
      return action.command;
    case 'read':
    case 'delete':
    case 'write':
    case 'edit':
      return action.path;
    case 'patch':
      return action.text;
    case 'fetch':
      return action.url;
    case 'sql':
      return action.statement;
    case 'spawn':
      return action.prompt ?? '';
    case 'mcp':
    case 'other':
      return JSON.stringify(redactJson(action.input)) ?? '';
  }
}

/** Many findings of one rule must not hide another rule. */
const isKept = ({ rule }: Finding, at: number, all: readonly Finding[]) =>
  at < MAX_FINDINGS || all.findIndex((other) => other.rule === rule) === at;

/** Redacts and bounds a judged event. `callId` is the host's own name for a call. */
export function draftEntry(event: Omit<Entry, 'id' | 'at' | 'truncated'>, callId?: string): Draft & Entry {
  const input = excerpt(event.input, MAX_INPUT);
  const derived = (text: string | undefined) =>
    text && field(input.redactDerived(text.slice(0, MAX_FIELD + LOOKAHEAD)));
  const told = (line: string) => derived(line) ?? '';
  const retold = ({ en, zh }: Explanation) => ({ en: en.map(told), zh: zh.map(told) });
  const { explain } = event;
  const clean = (finding: Finding): Finding => ({
    ...finding,
    reason: field(finding.reason),
    subject: derived(finding.subject),
    path: derived(finding.path),
    command: derived(finding.command),
    script: finding.script && field(finding.script),
    instead: finding.instead && field(finding.instead),
    span: input.place(finding.span),
  });
  return {
    id: newEntryId(),
    at: new Date().toISOString(),
    kind: event.kind,
    agent: column(event.agent),
    session: column(event.session),
    parent: event.parent && field(event.parent),
    job: event.job && field(event.job),
    cwd: field(event.cwd),
    project: event.project && field(event.project),
    tool: field(event.tool),
    action: event.action,
    input: input.text,
    truncated: input.truncated || undefined,
    decision: event.decision,
    findings: event.findings.filter(isKept).map(clean),
    explain: explain && (() => retold(explain())),
    profile: event.profile && { ...event.profile, hosts: event.profile.hosts.filter((host) => derived(host) === host) },
    actionType: event.actionType && column(event.actionType),
    goal: event.goal && excerpt(event.goal, MAX_PROSE).text,
    agentName: event.agentName && field(event.agentName),
    risk: event.risk,
    about: event.about,
    event: event.event,
    by: event.by && { id: event.by.id, name: field(event.by.name) },
    note: event.note && excerpt(event.note, MAX_PROSE).text,
    askKey: event.decision === 'ask' && callId ? askKey(event.session, callId) : undefined,
  };
}

export function draftApproval(agent: string, session: string, callId: string): Draft {
  return {
    id: newEntryId(),
    at: new Date().toISOString(),
    kind: 'approval',
    agent: column(agent),
    session: column(session),
    decision: 'allow',
    askKey: askKey(session, callId),
  };
}
