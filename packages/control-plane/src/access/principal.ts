import type { Role } from '@checkrein/sdk/wire';

/** Whoever holds one credential. */
export interface Principal {
  /** `operator` for the bootstrap key, `key_…` for a stored one. */
  id: string;
  /** For people to read. */
  name: string;
  role: Role;
  workspace: string;
  /** The person whose key, or whose agent's key, it is. */
  owner?: string | null;
}

export const OPERATOR = 'operator';

export const operatorOf = (workspace: string): Principal => ({
  id: OPERATOR,
  name: OPERATOR,
  role: 'admin',
  workspace,
});

export const mayAnswer = ({ role }: Principal): boolean => role === 'admin' || role === 'approver';
