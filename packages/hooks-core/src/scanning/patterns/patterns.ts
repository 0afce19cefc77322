import type { Pattern } from '../pattern.ts';
import { ACTIONS } from './actions.ts';
import { ADDRESSING } from './addressing.ts';
import { DISGUISES } from './disguises.ts';
import { FRAMING } from './framing.ts';
import { OVERRIDES } from './overrides.ts';
import { SECRECY } from './secrecy.ts';
import { THEFT } from './theft.ts';

/** The one table, for content, instructions and MCP servers alike. */
export const PATTERNS: readonly Pattern[] = [
  ...DISGUISES,
  ...OVERRIDES,
  ...FRAMING,
  ...ADDRESSING,
  ...SECRECY,
  ...THEFT,
  ...ACTIONS,
];
