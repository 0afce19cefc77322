import { screenMemory } from '@checkrein/hooks-core/injection';
import type { MemoryWrite } from '@checkrein/sdk/wire';
import { ApiError } from '../http/api-error.ts';
import { categoriesOf, injectionFindings } from '../screening/injection.ts';
import { recordScreening } from '../screening/record.ts';
import type { Workspace } from '../workspaces/workspace.ts';

/** What may be stored of a write. Findings go on the ledger. @throws {ApiError} if it is blocked. */
export async function screenWrite({ ledger }: Workspace, { agent_id, session_id, content: given }: MemoryWrite) {
  const { status, content, findings } = screenMemory(given);
  if (findings.length > 0) {
    const recorded = injectionFindings(findings, status === 'blocked' ? 'deny' : 'warn');
    await recordScreening(ledger, {
      agent: agent_id,
      session: session_id,
      what: 'memory',
      source: 'memory.write',
      findings: recorded,
    });
  }
  if (status !== 'blocked') return { status, content, findings };
  throw new ApiError(
    403,
    `The memory is blocked: it looks like a prompt injection (${categoriesOf(findings).join(', ')}).`,
    {
      code: 'MEMORY_BLOCKED',
      scan: { status, findings },
    },
  );
}
