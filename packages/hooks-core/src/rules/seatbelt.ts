import { BROWSER_RULES } from './browser.ts';
import { CODE_RULES } from './code.ts';
import { DATA_RULES } from './data.ts';
import { DELETE_RULES } from './deletes.ts';
import { escalationElsewhere, FLOORS } from './floors.ts';
import { GIT_RULES } from './git.ts';
import { GUARD_CONTROL_RULES } from './guard-controls.ts';
import { INFRASTRUCTURE_RULES } from './infrastructure.ts';
import { MACHINE_RULES } from './machine.ts';
import { PACKAGE_RULES } from './packages.ts';
import type { Rule } from './rule.ts';
import { SECRET_RULES } from './secrets.ts';
import { URL_RULES } from './urls.ts';
import { WRITE_RULES } from './writes.ts';

/** Every built-in rule, floors first. */
export const SEATBELT_RULES: readonly Rule[] = [
  ...FLOORS,
  ...GUARD_CONTROL_RULES,
  ...MACHINE_RULES,
  escalationElsewhere,
  ...DELETE_RULES,
  ...WRITE_RULES,
  ...GIT_RULES,
  ...SECRET_RULES,
  ...URL_RULES,
  ...BROWSER_RULES,
  ...CODE_RULES,
  ...PACKAGE_RULES,
  ...DATA_RULES,
  ...INFRASTRUCTURE_RULES,
];
