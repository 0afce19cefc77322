import { keysDomain } from '../access/routes.ts';
import { policiesDomain } from '../policy/routes.ts';
import { vaultDomain } from '../vault/routes.ts';
import type { Domain } from './route.ts';

/** Every part of the API. */
export const DOMAINS: Domain[] = [
  // One a line.
  keysDomain,
  policiesDomain,
  vaultDomain,
];
