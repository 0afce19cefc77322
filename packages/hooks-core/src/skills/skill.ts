import type { ScanFinding, Severity } from '../scanning/finding.ts';

export const MANIFEST = 'SKILL.md';

export const isManifest = (name: string): boolean => name.toLowerCase() === 'skill.md';

/** Least trusted first. */
export const TRUST_LEVELS = ['rejected', 'untrusted', 'installed', 'trusted'] as const;

export type TrustLevel = (typeof TRUST_LEVELS)[number];

export const isAbove = (level: TrustLevel, other: TrustLevel): boolean =>
  TRUST_LEVELS.indexOf(level) > TRUST_LEVELS.indexOf(other);

/** One file of a skill. */
export interface SkillText {
  /** From the skill's folder, with forward slashes. */
  path: string;
  /** Absent for a binary file. */
  text?: string;
  /** It is a compiled program or library. */
  compiled?: boolean;
}

/** What the findings alone allow. Only a person makes a skill `trusted`. */
export function levelFor(findings: readonly ScanFinding[]): TrustLevel {
  const has = (wanted: Severity) => findings.some(({ severity }) => severity === wanted);
  return has('critical') ? 'rejected' : has('high') ? 'untrusted' : 'installed';
}

/** A person's word on one version of a skill. */
export interface TrustDecision {
  level: TrustLevel;
  digest: string;
}

/** Trust ends with the version that it was given to. Distrust outlasts a change. */
export function levelUnder(scanned: TrustLevel, digest: string, decision: TrustDecision | undefined): TrustLevel {
  return decision && (decision.digest === digest || isAbove(scanned, decision.level)) ? decision.level : scanned;
}
