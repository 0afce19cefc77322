import { operationRule, type Rule } from './rule.ts';

/** Slopcheck raises these, once it has seen the project's settings and asked the registry. No command does by itself. */
export const PACKAGE_RULES: Rule[] = [
  operationRule('install-unknown', {
    id: 'unknown-package',
    reason: 'The public registry has no package of this name. Attackers register the names that models make up.',
    instead: "Take the package's name from its own documentation.",
    examples: { match: [], notMatch: ['npm install ./tools/lint', 'pip install requests'] },
  }),
  operationRule('install-lookalike', {
    id: 'lookalike-package',
    reason: 'This name is one slip away from a popular package. Such names are used to spread malware.',
    instead: 'Check the spelling, and install the popular package if that is the one you meant.',
    examples: { match: [], notMatch: ['npm install preact mysql2'] },
  }),
];
