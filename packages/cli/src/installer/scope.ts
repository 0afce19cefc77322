import { userInfo } from 'node:os';
import { SCOPES, type Scope } from '@checkrein/install';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';

export function scopeNamed(name: string): Scope {
  const scope = SCOPES.find((known) => known === name.toLowerCase());
  if (scope) return scope;
  throw new UsageError(`There is no scope ${JSON.stringify(name)}. The scopes are: ${SCOPES.join(', ')}.`);
}

/** Managed hooks keep their state in the account's own home, and sudo may leave HOME as the caller's. */
export const contextFor = (scope: Scope, context: Context): Context =>
  scope === 'managed' ? { ...context, home: userInfo().homedir } : context;
