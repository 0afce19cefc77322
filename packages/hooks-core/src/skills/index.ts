export { leadsToSecrets } from './links.ts';
export { loadedBy } from './loading.ts';
export { type Manifest, readManifest } from './manifest.ts';
export { AUDIT_INSTRUCTIONS, auditFindings, auditParts } from './model-audit.ts';
export { condense, runsUnhooked, scanSkillFile } from './scan-skill.ts';
export {
  isAbove,
  isManifest,
  levelFor,
  levelUnder,
  MANIFEST,
  type SkillText,
  TRUST_LEVELS,
  type TrustDecision,
  type TrustLevel,
} from './skill.ts';
