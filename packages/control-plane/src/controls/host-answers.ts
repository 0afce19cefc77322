import { RecentMap } from '@checkrein/sdk/world';
import { askKey } from '../ledger/draft.ts';
import type { Entry } from '../ledger/entry.ts';
import { suggestionFrom } from './advice.ts';
import type { ControlStore } from './control-store.ts';
import { type Ask, learning, tallyOf } from './lessons.ts';

const MAX_OPEN = 500;

/** Learns from a host's own prompt. A call that ran was approved; a refusal looks like no answer, and teaches nothing. */
export class HostAnswers {
  private readonly open = new RecentMap<string, Ask>(MAX_OPEN);

  constructor(private readonly controls: ControlStore) {}

  /** Returns what to suggest beside the prompt. */
  async asked(entry: Entry, callId: string | undefined): Promise<string[]> {
    if (!entry.profile) return [];
    const ask = { ...entry, profile: entry.profile };
    if (callId) this.open.set(askKey(entry.session, callId), ask);
    return suggestionFrom(tallyOf(await this.controls.read(), ask));
  }

  async ran(session: string, callId: string): Promise<void> {
    const key = this.open.size > 0 ? askKey(session, callId) : '';
    const ask = this.open.get(key);
    if (!ask) return;
    this.open.delete(key);
    await this.controls.change(learning(ask, { kind: 'approved' }, new Date()));
  }
}
