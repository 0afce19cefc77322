// Which requests are the team's to answer. The inbox needs this whether or not a link runs.
import { asksTeam } from '@checkrein/sdk/acts';
import { type ActionRow, fromJson } from '../actions/action-row.ts';
import { perWorkspace } from '../workspaces/workspace.ts';

/** Starts the id of whoever answered on the team's server. No credential's id does. */
export const TEAM_SIGNER = 'team:';

export const isTeamSigner = (id: string | null): boolean => id?.startsWith(TEAM_SIGNER) ?? false;

export const isTeamRequest = (row: ActionRow): boolean => asksTeam(fromJson(row.findings));

export const cannotAsk = (why: string): string => `Only the team can approve this call, but ${why}.`;

/** Whether the team can be reached, for the calls that wait on it. */
class Reach {
  private lost = new AbortController();

  /** Aborts once the team cannot be reached. */
  get signal(): AbortSignal {
    return this.lost.signal;
  }

  get obstacle(): string | undefined {
    return this.lost.signal.reason;
  }

  set obstacle(why: string | undefined) {
    if (this.lost.signal.aborted) this.lost = new AbortController();
    if (why) this.lost.abort(why);
  }
}

export const reachOf = perWorkspace(() => new Reach());
