import type { HookEvent, HostCodec } from '@checkrein/hooks-core';
import { isIncognito } from '@checkrein/sdk/acts';
import type { HookInbox } from '../approvals/hook-inbox.ts';
import type { HostAnswers } from '../controls/host-answers.ts';
import type { Guard } from '../guard/guard.ts';
import type { Session } from '../sessions/session.ts';
import { sessionEventOf } from './session-events.ts';

/** Tells those who keep track of a session what has happened in it: it began or ended, or a call ran. */
export class Progress {
  constructor(
    private readonly guard: Guard,
    private readonly hostAnswers: HostAnswers,
    private readonly inbox?: HookInbox,
  ) {}

  async note(codec: HostCodec, event: HookEvent, session: Session): Promise<void> {
    // Only the daemon, which has the inbox, outlives the hook. Nobody waits for a checkpoint or relies on it.
    if (event.kind === 'session-start' && this.inbox && session.projectRoot)
      this.guard.checkpoint(codec.id, event.session, session.projectRoot).catch(() => {});
    const happened = sessionEventOf(event);
    if (happened) await this.guard.watch.note(event.session, happened);
    // No call follows an agent's last response, so that one is counted here.
    if (event.usageFile && event.cwd && (event.kind === 'subagent-stop' || event.kind === 'session-end')) {
      const policy = await this.guard.policyAt({ session: event.session, cwd: event.cwd });
      await this.guard.watch.catchUp(event.session, event.usageFile, policy);
    }
    if (event.kind === 'prompt') this.inbox?.prompted(event.session);
    if ((event.kind === 'stop' || event.kind === 'session-end') && !event.subagent)
      this.inbox?.finished({ agent: codec.id, session: event.session, cwd: event.cwd, isOver: event.kind !== 'stop' });
    if (happened?.kind === 'session-end' && isIncognito(event.session))
      await (this.inbox?.closeIncognito(event.session) ?? this.guard.snapshots?.forget(event.session));
    if (event.kind === 'post-tool') await this.guard.snapshots?.ran(event.session, event.callId);
    if (event.kind === 'post-tool' && event.callId) {
      await this.guard.ran(codec.id, event.session, event.callId);
      await this.hostAnswers.ran(event.session, event.callId);
      await this.inbox?.ran(event.session, event.callId, event.failed);
    }
  }
}
