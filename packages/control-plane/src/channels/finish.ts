import { isIncognito } from '@checkrein/sdk/acts';
import { column } from '../ledger/draft.ts';
import type { Workspace } from '../workspaces/workspace.ts';

/** The data of the event `agent.finished`. */
export interface Finish {
  agent?: string;
  session: string;
  cwd?: string;
  /** The session is over, and not only its turn. */
  isOver: boolean;
}

export function tellOfFinish({ events }: Workspace, { agent, session, cwd, isOver }: Finish): void {
  const folder = cwd && !isIncognito(session) ? column(cwd) : undefined;
  events.publish('agent.finished', { agent, session: column(session), cwd: folder, isOver });
}
