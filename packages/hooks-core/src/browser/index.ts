export { type ElementRisk, riskOfElement } from './element-risk.ts';
