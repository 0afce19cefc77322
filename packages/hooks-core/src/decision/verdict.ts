import type { Span } from '../effects/effect.ts';

export type Decision = 'allow' | 'warn' | 'ask' | 'deny';

export type Layer = 'built-in' | 'team' | 'workspace' | 'user' | 'project' | 'agent';

export interface Finding {
  rule: string;
  decision: Decision;
  reason: string;
  /** What is at stake in this call: a path, a statement, a command. */
  subject?: string;
  /** The safer alternative. */
  instead?: string;
  span?: Span;
  /** The followed script in which the effect was found. */
  script?: string;
  /** The path that the effect touches, if it is local and known. An exception can name it. */
  path?: string;
  /** The command or SQL statement that has the effect. An exception can name it. */
  command?: string;
  /** The policy layer that set `decision`. */
  layer: Layer;
  /** Nothing can lower this finding. */
  floor?: boolean;
  highRisk?: boolean;
  /** The rule threw. No setting lowers this ask. */
  failed?: boolean;
  /** Recorded only: it did not count toward the verdict. */
  observed?: boolean;
  /** Only an approval of this very call lowers it. */
  ungrantable?: boolean;
  /** The grant that lowered it, so that it did not count toward the verdict. */
  relievedBy?: string;
}

/** Whether a finding counts toward the verdict. */
export const counts = ({ observed, relievedBy }: Finding): boolean => !observed && !relievedBy;

export interface Verdict {
  decision: Decision;
  /** Strictest first. */
  findings: Finding[];
}

export const STRICTNESS: Record<Decision, number> = { allow: 0, warn: 1, ask: 2, deny: 3 };
