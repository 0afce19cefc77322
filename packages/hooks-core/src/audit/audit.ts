import { Lexer } from 'yaml';
import { editPolicy } from '../policy/file/edit-policy.ts';
import type { ScanFinding, Severity } from '../scanning/finding.ts';
import { scoreOf } from '../scanning/score.ts';
import { delegation } from './delegation.ts';
import { mcpServers } from './mcp-servers.ts';
import { policyGaps } from './policy-gaps.ts';
import type { Checker, Fix, Gap, Setup } from './setup.ts';
import { skillTrust } from './skill-trust.ts';
import { toolExposure } from './tool-exposure.ts';
import { unattendedJobs } from './unattended-jobs.ts';

const CHECKERS: [id: string, title: string, check: Checker][] = [
  ['tool_exposure', 'Tool exposure', toolExposure],
  ['mcp_auth', 'MCP servers', mcpServers],
  ['skills', 'Skills', skillTrust],
  ['subagents', 'Sub-agents', delegation],
  ['jobs', 'Unattended jobs', unattendedJobs],
  ['policy_gaps', 'Policy gaps', policyGaps],
];

/** A level needs this score, and no finding of this severity. */
const LEVELS = [
  ['safe', 90, ['medium', 'high', 'critical']],
  ['low', 75, ['high', 'critical']],
  ['medium', 50, ['critical']],
  ['high', 25, []],
] as const;

export interface Audit {
  score: number;
  level: (typeof LEVELS)[number][0] | 'critical';
  checkers: { id: string; title: string; findings: (Gap & ScanFinding)[] }[];
}

export function auditSetup(setup: Setup): Audit {
  const checkers = CHECKERS.map(([id, title, check]) => ({
    id,
    title,
    findings: [...check(setup)].map((gap) => ({ ...gap, category: id })),
  }));
  const findings = checkers.flatMap((checker) => checker.findings);
  const score = scoreOf(findings);
  const has = (wanted: Severity) => findings.some(({ severity }) => severity === wanted);
  const [level = 'critical'] = LEVELS.find(([, least, barred]) => score >= least && !barred.some(has)) ?? [];
  return { score, level, checkers };
}

/** The fixes that were asked for, or else all. */
export const fixesIn = ({ checkers }: Audit, wanted?: readonly string[]): Fix[] =>
  checkers.flatMap(({ findings }) =>
    findings.flatMap(({ fix }) => (fix && (wanted?.includes(fix.id) ?? true) ? fix : [])),
  );

const commentsIn = (text: string) => [...new Lexer().lex(text)].filter((token) => token.startsWith('#'));

/** Later entries of a list go first, so that each index still holds. */
export function withFixes(text: string, fixes: readonly Fix[]): string {
  const fixed = editPolicy(text, fixes.map(({ edit }) => edit).reverse());
  const kept = new Set(commentsIn(fixed));
  const orphans = commentsIn(text).filter((comment) => !kept.has(comment));
  // Those of a removed entry would go with it.
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  return [fixed, ...orphans.map((comment) => comment + lineEnd)].join('');
}
