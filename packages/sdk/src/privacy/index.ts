export type { Level, RiskFinding } from '@checkrein/hooks-core/privacy';
export { isLocalModel, ModelScan, NOT_LOCAL, type ScanResult } from './model-scan.ts';
export { PseudonymStore } from './pseudonym-store.ts';
export {
  createPrivacyRouter,
  PrivacyBlockedError,
  type PrivacyRouter,
  type Routed,
  type RouterOptions,
} from './router.ts';
export { type ExcerptOptions, safeExcerpt } from './safe-excerpt.ts';
export { toolPseudonyms } from './tool-pseudonyms.ts';
