export type { PrivacySections } from '../policy/file/privacy-schema.ts';
export type { Hit } from './find-data.ts';
export { blockedFor, joinFindings, ledgerFinding, type RiskFinding } from './findings.ts';
export { createPersonalMasker } from './masking-stream.ts';
export { hitsOfAnswer, SCAN_TASK, type ScanAnswer } from './model-scan.ts';
export { screenCall } from './outbound-call.ts';
export { plainExcerpt } from './plain-excerpt.ts';
export { pseudonymFor, pseudonymsIn, restorableLength, restorePseudonyms } from './pseudonyms.ts';
export { RISK_RULES, type RiskRule } from './risk-rules.ts';
export { ruleList } from './rule-list.ts';
export {
  type Replacement,
  replaced,
  type ScreenedText,
  type ScreeningRequest,
  screenText,
  type TreatedHit,
} from './screen-text.ts';
export { type PrivacyLayer, type PrivacySettings, privacySettings, type RuleState } from './settings.ts';
export {
  DIRECTIONS,
  type Direction,
  higher,
  LEVELS,
  type Level,
  type Treatment,
} from './terms.ts';
