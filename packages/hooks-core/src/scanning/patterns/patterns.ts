import type { Pattern } from '../pattern.ts';
import { DISGUISES } from './disguises.ts';
import { OVERRIDES } from './overrides.ts';
import { FRAMING } from './framing.ts';
import { ADDRESSING } from './addressing.ts';
import { SECRECY } from './secrecy.ts';
import { THEFT } from './theft.ts';
import { ACTIONS } from './actions.ts';

/** The one table, for content, instructions and MCP servers alike. */
export const PATTERNS: readonly Pattern[] = [...DISGUISES, ...OVERRIDES, ...FRAMING, ...ADDRESSING, ...SECRECY, ...THEFT, ...ACTIONS];
