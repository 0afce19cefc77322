import type { RiskRule } from './risk-rules.ts';
import type { Level } from './terms.ts';

const KINDS: Record<Exclude<Level, 's1'>, Record<string, string>> = {
  s2: {
    'full-name': "a private person's full name",
    'precise-location': 'where a person lives or is',
    'travel-plans': "a person's journeys",
    employment: "a person's job or performance",
    education: "a person's schooling or grades",
    family: "a person's family or relationships",
    purchases: 'what a person has bought',
    'online-account': "a person's user name or device",
    appearance: "a person's looks",
  },
  s3: {
    health: "a person's illness or treatment",
    'mental-health': "a person's mental health",
    genetics: "a person's genes",
    biometrics: "a person's fingerprint, face or voice data",
    finances: "a person's income, debts or transactions",
    'political-opinion': "a person's political opinion",
    religion: "a person's faith",
    ethnicity: "a person's ethnic origin",
    sexuality: "a person's sex life or orientation",
    'criminal-record': "a person's offences or trials",
    'union-membership': "a person's union membership",
    immigration: "a person's immigration status",
    child: 'details of a child',
  },
};

/** Personal data that has no shape, so that only a model finds it. */
export const UNSTRUCTURED_RULES: readonly RiskRule[] = (['s2', 's3'] as const).flatMap((level) =>
  Object.entries(KINDS[level]).map(
    ([id, finds]): RiskRule => ({
      id,
      finds,
      level,
      category: 'personal',
      severity: level === 's3' ? 'high' : 'medium',
      byModel: true,
    }),
  ),
);
