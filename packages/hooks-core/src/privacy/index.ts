export type { PrivacySections } from '../policy/file/privacy-schema.ts';
export { pseudonymFor, pseudonymsIn, restorableLength, restorePseudonyms } from './pseudonyms.ts';
export { RISK_CATEGORIES, RISK_RULES, type RiskRule } from './risk-rules.ts';
export {
  blockedFor,
  type Replacement,
  type RiskFinding,
  replaced,
  replacementsOf,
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
  RISK_SEVERITIES,
  TREATMENTS,
  type Treatment,
} from './terms.ts';
