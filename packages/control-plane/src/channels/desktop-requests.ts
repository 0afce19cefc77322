import { actionOf, isIncognito } from '@checkrein/sdk/acts';
import type { ActionRecord } from '@checkrein/sdk/wire';
import { log } from '../daemon/log.ts';
import { inputOf } from '../ledger/draft.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { channelsIn } from './channel-table.ts';
import { showOnDesktop } from './services/desktop.ts';

const QUIET_MS = 2000;

const TEXTS = {
  en: { asks: 'needs approval', answer: 'Answer with: checkrein approvals' },
  zh: { asks: '需要审批', answer: '处理方式：checkrein approvals' },
};

async function show({ store }: Workspace, { agent_id, session_id, act, declared_goal }: ActionRecord): Promise<void> {
  const desktop = (await channelsIn(store)).find(({ kind }) => kind === 'desktop');
  if (desktop?.enabled === false) return;
  const { asks, answer } = TEXTS[desktop?.language ?? 'en'];
  // Desktops keep a history of their notifications.
  const call = isIncognito(session_id) ? [] : [act ? inputOf(actionOf(act)) : declared_goal];
  await showOnDesktop(`Checkrein: ${agent_id} ${asks}`, [...call, answer]);
}

/** Shows new requests on the desktop, unless a desktop channel is turned off. A burst of requests shows one. */
export function showRequestsOnDesktop(workspace: Workspace): void {
  let shownAt = Number.NEGATIVE_INFINITY;
  workspace.events.subscribe(({ name, data }) => {
    const action = data as ActionRecord;
    if (name !== 'action.created' || action.status !== 'pending_approval') return;
    if (performance.now() - shownAt < QUIET_MS) return;
    shownAt = performance.now();
    // The agent has its reply first.
    setTimeout(() => show(workspace, action).catch(log));
  });
}
