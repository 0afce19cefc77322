import { log } from '../daemon/log.ts';
import { SECOND_MS } from '../storage/times.ts';
import type { Workspaces } from '../workspaces/workspaces.ts';
import { channelChanges, channelOf } from './channel-table.ts';
import type { WorkspaceChannels } from './workspace-channels.ts';

/** Another instance's event may be lost. */
const RECHECK_MS = 30 * SECOND_MS;

/**
 * Runs every channel of the database while this instance leads, since a bot serves one listener at a time.
 * With no channel, nothing else of this folder is loaded. The function that it returns stops them.
 */
export function keepChannelsRunning(workspaces: Workspaces): () => Promise<void> {
  const { leadership, remoteEvents } = workspaces.cluster;
  const running = new Map<string, WorkspaceChannels>();
  let isStopped = false;
  let turn = Promise.resolve();

  async function align(): Promise<void> {
    const rows =
      !isStopped && leadership.isHeld ? await workspaces.db.selectFrom('channels').selectAll().execute() : [];
    const channels = rows.map(channelOf).filter(({ enabled }) => enabled);
    const ids = new Set(channels.map(({ workspace_id }) => workspace_id));
    for (const [id, unused] of running) if (!ids.has(id) && running.delete(id)) await unused.close();
    for (const id of ids) {
      const { WorkspaceChannels } = await import('./workspace-channels.ts');
      const own = running.get(id) ?? new WorkspaceChannels(await workspaces.open(id));
      running.set(id, own);
      await own.run(channels.filter(({ workspace_id }) => workspace_id === id));
    }
  }

  function realign(): Promise<void> {
    turn = turn.then(align).catch(log);
    return turn;
  }

  const endings = [
    channelChanges.add(realign),
    remoteEvents.add(({ name }) => name === 'channel.updated' && realign()),
    leadership.whileHeld((lost) => {
      lost.addEventListener('abort', realign);
      realign();
    }),
  ];
  const timer = setInterval(realign, RECHECK_MS).unref();
  return () => {
    isStopped = true;
    clearInterval(timer);
    for (const end of endings) end();
    return realign();
  };
}
