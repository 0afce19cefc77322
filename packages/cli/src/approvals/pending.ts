import { type Checkrein, NotFoundError } from '@checkrein/sdk';
import type { ActionRecord } from '@checkrein/sdk/wire';
import { UsageError } from 'clipanion';

const PAGE = 200;

/** Oldest first. */
export async function pendingRequests({ approvals }: Checkrein): Promise<ActionRecord[]> {
  const requests: ActionRecord[] = [];
  for (;;) {
    const { actions } = await approvals.pending({ limit: PAGE, offset: requests.length });
    requests.push(...actions);
    if (actions.length < PAGE) return requests.reverse();
  }
}

/** The action with this id, or the one waiting request whose id starts so. */
export async function findRequest(client: Checkrein, id: string): Promise<ActionRecord> {
  const missing = new Error(
    `no waiting request has the id ${JSON.stringify(id)}. Run "checkrein approvals" for the list.`,
  );
  if (id.length < 4) throw new UsageError('give at least four characters of the id.');
  try {
    return (await client.actions.get(id)).action;
  } catch (error) {
    if (!(error instanceof NotFoundError)) throw error;
  }
  const start = `act_${id.toLowerCase().replace(/^act_/, '')}`;
  const [request, another] = (await pendingRequests(client)).filter(({ action_id }) => action_id.startsWith(start));
  if (!request || start === 'act_') throw missing;
  if (another) throw new Error('several ids start like that. Type more of it.');
  return request;
}
