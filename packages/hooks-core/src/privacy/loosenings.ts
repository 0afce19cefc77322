import { listOf } from '../policy/custom-rule.ts';
import type { PrivacySections } from '../policy/file/privacy-schema.ts';

/** The parts of these sections that take effect only in a trusted layer. */
export function privacyLoosenings({ privacy = {}, riskRules = {} }: PrivacySections): string[] {
  const { actions, inbound, outbound } = riskRules;
  const settings = [{ 'personal data': privacy.mode }, privacy.levels, actions, inbound, outbound];
  return [
    ...settings.flatMap((mapping) =>
      Object.entries(mapping ?? {}).flatMap(([name, treatment]) =>
        treatment === 'off' ? [`screening for ${name} is off`] : [],
      ),
    ),
    ...Object.entries(privacy.kinds ?? {}).flatMap(([kind, level]) =>
      level === 's3' ? [] : [`${kind} has the level ${level}`],
    ),
    ...listOf(privacy.ignore).map((glob) => `screening ignores ${glob}`),
  ];
}
