export { type ElementRisk, riskOfElement } from '@checkrein/hooks-core/browser';
export { type BlockedRequest, type BrowserOptions, ConfinedBrowser } from './confined-browser.ts';
