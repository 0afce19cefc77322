import type { Call } from '../call/call.ts';
import { commandOf, type Evidence } from '../decision/evidence.ts';
import type { ActiveRule, Situation } from '../decision/policy.ts';
import { display } from '../effects/value.ts';
import type { Location } from '../paths/location.ts';
import { onlyReads } from '../programs/reads.ts';

export const CAPABILITIES = [
  'file-read',
  'file-write',
  'file-delete',
  'shell',
  'net-fetch',
  'net-send',
  'sql-read',
  'sql-write',
  'system',
  'mcp',
  'delegate',
  'tool',
] as const;

export type Capability = (typeof CAPABILITIES)[number];

/** What one piece of evidence takes permission for. */
export interface Need {
  capability: Capability;
  /** A path, a command, a URL, a statement or a name. */
  subject: string;
  /** It is known to change nothing. */
  reads?: boolean;
  target?: Location;
}

/** The kinds of evidence that can need a capability. */
const NEEDY_KINDS = [
  ...(['call', 'run', 'read', 'write', 'permissions', 'delete', 'discard', 'drop-commits', 'fetch', 'send'] as const),
  ...(['sql', 'signal', 'operation', 'execute', 'interactive', 'unanalysed'] as const),
];

const SAFE_METHOD = /^(?:GET|HEAD|OPTIONS)$/i;
/** The hosts' own tools that search, plan or talk to the user. */
const READING_TOOL = new RegExp(
  `^(?:${`glob grep ls list list_?dir(?:ectory)? list_?files search_?files search_?file_?content grep_?search
    codebase_?search read_?many_?files tool_?search (?:google_?)?web_?search todo_?(?:read|write) write_?todos update_?plan
    task_?(?:create|update|list|get|output) bash_?output (?:enter|exit)_?plan_?mode ask_?user(?:_?question)?
    ask_?followup_?question attempt_?completion report_?intent view_?image wait_?agent`.replace(/\s+/g, '|')})$`,
  'i',
);

function needOfCall({ action, tool, hint }: Call): Need | undefined {
  switch (action.kind) {
    case 'mcp':
      return { capability: 'mcp', subject: `${action.server}/${action.tool}`, reads: hint === 'read-only' };
    case 'spawn':
      return { capability: 'delegate', subject: action.type ?? tool, reads: true };
    case 'fetch':
      return SAFE_METHOD.test(action.method ?? 'GET') ? undefined : { capability: 'net-send', subject: action.url };
    case 'other':
      if (action.declared?.length) return undefined;
      return { capability: 'tool', subject: tool, reads: hint === 'read-only' || READING_TOOL.test(tool) };
    default:
      return undefined;
  }
}

function onFile(capability: Capability, target: Location): Need | undefined {
  if (target.zone === 'void') return undefined;
  const subject = display(target.path) + (target.contents ? '/*' : '');
  return { capability, subject, target, reads: capability === 'file-read' };
}

export function needOf(evidence: Evidence, call: Call): Need | undefined {
  const { effect } = evidence;
  switch (effect.kind) {
    case 'call':
      return needOfCall(call);
    case 'run':
      return { capability: 'shell', subject: commandOf(evidence) ?? effect.program, reads: onlyReads(effect) };
    case 'read':
      return onFile('file-read', effect.target);
    case 'write':
    case 'permissions':
      return onFile('file-write', effect.target);
    case 'delete':
    case 'discard':
    case 'drop-commits':
      return onFile('file-delete', effect.target);
    case 'fetch':
      return { capability: 'net-fetch', subject: display(effect.url), reads: true };
    case 'send':
      return { capability: 'net-send', subject: display(effect.url) };
    case 'sql': {
      const reads = effect.access === 'read';
      return { capability: reads ? 'sql-read' : 'sql-write', subject: commandOf(evidence) ?? '', reads };
    }
    case 'signal':
      return { capability: 'system', subject: 'signal' };
    case 'operation':
      return { capability: 'system', subject: effect.operation };
    case 'execute':
    case 'interactive':
    case 'unanalysed':
      return { capability: 'shell', subject: 'code that is not known' };
    default:
      return undefined;
  }
}

/** A rule on what a call needs. */
export const needRule = (
  rule: Omit<ActiveRule, 'on' | 'match'>,
  applies: (need: Need, situation: Situation, evidence: Evidence) => boolean,
  subjectOf = ({ capability, subject }: Need) => `${capability}: ${subject}`,
): ActiveRule => ({
  ...rule,
  on: NEEDY_KINDS,
  match(evidence, situation) {
    const need = needOf(evidence, situation.call);
    return need && applies(need, situation, evidence) && subjectOf(need);
  },
});

export const hostOf = (url: string): string =>
  (/^(?:[a-z][a-z\d+.-]*:\/\/)?(?:[^/?#\\]*@)?(\[[^\]]*\]|[^/?#:\\]*)/i.exec(url)?.[1] ?? '')
    .toLowerCase()
    .replace(/\.$/, '');
