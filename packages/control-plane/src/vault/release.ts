import type { ReleaseRequest } from '@checkrein/sdk/wire';
import type { Principal } from '../access/principal.ts';
import { ApiError } from '../http/api-error.ts';
import { recordScreening, type Screening } from '../screening/record.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { releaseFault } from './terms.ts';
import { Vault } from './vault.ts';

/** Puts the use of a credential on the ledger, or why it was refused. */
export async function recordUse(
  { ledger }: Workspace,
  who: Pick<Screening, 'agent' | 'session'>,
  source: string,
  fault?: string,
): Promise<void> {
  const findings = fault ? [{ rule: 'credential-refused', decision: 'deny', reason: `${fault}.` } as const] : [];
  await recordScreening(ledger, { ...who, what: 'credential', source, findings });
}

/** The one way by which a value leaves the control plane. Whoever may not have it does not learn whether it exists. */
export async function release(workspace: Workspace, by: Principal, request: ReleaseRequest): Promise<string> {
  const { name, agent_id: agent = '', use, origin } = request;
  const source = `${name} to ${origin ?? use}, asked by ${by.name}`;
  const found = await new Vault(workspace).find(name, agent);
  const isEntitled = found && (by.role === 'admin' || found.terms.holder === by.id);
  const fault = isEntitled
    ? releaseFault(found.terms, request)
    : `The vault has no secret ${name} for this agent and key`;
  const value = found && !fault ? await found.value() : undefined;
  await recordUse(workspace, { agent }, source, fault);
  if (value === undefined) throw new ApiError(403, fault ?? '', { code: 'SECRET_WITHHELD' });
  return value;
}
