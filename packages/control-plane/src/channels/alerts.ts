import type { Language } from '@checkrein/hooks-core';
import type { AlertKind } from '@checkrein/sdk/wire';
import { log } from '../daemon/log.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { channelsIn } from './channel-table.ts';

export interface Alert {
  /** Channels choose which kinds they get. All get `waiting`, which is for what a person must answer elsewhere. */
  kind: AlertKind | 'waiting';
  /** Checkrein's own words, in one short sentence. */
  title: Record<Language, string>;
  /** Names, addresses and other text from outside. It passes the risk rules. */
  details?: (string | Record<Language, string>)[];
  /** Alerts with the same key are sent once. */
  key?: string;
}

/** Queues an alert for every channel that wants its kind. It never rejects, and does not wait for a service. */
export async function sendAlert(workspace: Workspace, alert: Alert): Promise<void> {
  try {
    const { kind } = alert;
    const channels = await channelsIn(workspace.store);
    const wanting = channels.filter(({ enabled, alerts }) => enabled && (kind === 'waiting' || alerts.includes(kind)));
    if (wanting.length > 0) await (await import('./queue-alert.ts')).queueAlert(workspace, wanting, alert);
  } catch (error) {
    log(error);
  }
}
