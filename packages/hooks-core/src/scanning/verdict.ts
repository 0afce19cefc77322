import type { ScanFinding } from './finding.ts';

/**
 * What a text is for. `content` is data, such as a page or a tool's result, and has no business giving orders.
 * `instructions` are meant for a model: a rule file, a skill, a memory or a goal.
 * `tool` is what an MCP server says of itself and its tools.
 */
export type TextKind = 'content' | 'instructions' | 'tool';

export type TextVerdict = 'clean' | 'warn' | 'block';

export interface TextScan {
  /** From 0 to 100: the evidence in the worst passage. */
  score: number;
  verdict: TextVerdict;
  /** In the order of the text. One of them is blocking exactly if the verdict is `block`. */
  findings: ScanFinding[];
}

export const WARN_FROM = 50;
export const BLOCK_FROM = 70;

export const verdictOf = (score: number): TextVerdict =>
  score >= BLOCK_FROM ? 'block' : score >= WARN_FROM ? 'warn' : 'clean';
