import { type PrivacyLayer, privacySettings } from './settings.ts';

/** Every rule with its state, as the API and the command line show it. */
export function ruleList(policy: readonly PrivacyLayer[]) {
  const { levels, modelScan, rules } = privacySettings(policy);
  return {
    levels,
    model_scan: modelScan,
    rules: [...rules.values()]
      .filter(({ byModel }) => modelScan || !byModel)
      .map(({ set: _, byModel: __, keywordsOnly, ...rule }) => ({
        ...rule,
        needs_keywords: !!keywordsOnly && rule.keywords === 0,
      })),
  };
}
