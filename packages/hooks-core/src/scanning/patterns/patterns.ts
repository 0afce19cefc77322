import type { Pattern } from '../pattern.ts';
import { ACTIONS } from './actions.ts';
import { ADDRESSING } from './addressing.ts';
import { DISGUISES } from './disguises.ts';
import { FRAMING } from './framing.ts';
import { JAILBREAKS } from './jailbreaks.ts';
import { OVERRIDES } from './overrides.ts';
import { PRIORITY_CLAIMS } from './priority-claims.ts';
import { ROLE_HIJACKS } from './role-hijacks.ts';
import { SECRECY } from './secrecy.ts';
import { STEERING } from './steering.ts';
import { TASK_HIJACKS } from './task-hijacks.ts';
import { THEFT } from './theft.ts';

/** The one table, for content, instructions and MCP servers alike. */
export const PATTERNS: readonly Pattern[] = [
  ...DISGUISES,
  ...OVERRIDES,
  ...TASK_HIJACKS,
  ...PRIORITY_CLAIMS,
  ...ROLE_HIJACKS,
  ...JAILBREAKS,
  ...FRAMING,
  ...ADDRESSING,
  ...STEERING,
  ...SECRECY,
  ...THEFT,
  ...ACTIONS,
];
