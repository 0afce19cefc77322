import { setTimeout as sleep } from 'node:timers/promises';
import {
  daemonEnvironment,
  PROTOCOL_VERSION,
  type Reply,
  type Request,
  type RunningDaemon,
  requestedTarget,
  type StateLayout,
  writeDaemonFile,
} from '@checkrein/sdk/local';
import { describeMachine, statOf } from '@checkrein/sdk/world';
import { type Hold, HookInbox } from '../approvals/hook-inbox.ts';
import { showRequestsOnDesktop } from '../channels/desktop-requests.ts';
import { keepChannelsRunning } from '../channels/keep-running.ts';
import { cancelHalted } from '../controls/cancel-halted.ts';
import { GatewayService } from '../gateway/gateway-service.ts';
import { HookedCalls } from '../gateway/hooked-calls.ts';
import { watchHealth } from '../health/monitor.ts';
import { HookService } from '../hooks/hook-service.ts';
import { closeLeftByRunners } from '../incognito/closing.ts';
import { keepStreaming } from '../ledger-stream/keep-streaming.ts';
import { PolicyStore } from '../policy/index.ts';
import { LinkFollower } from '../team-link/follower.ts';
import type { Lock } from './election.ts';
import { openLocalApi } from './local-api.ts';
import { log } from './log.ts';
import { isSuperseded } from './pinned.ts';
import { SocketServer } from './socket-server.ts';
import { openLocalState } from './state.ts';
import { warmUp } from './warm-up.ts';

const TICK_MS = 500;
const TICKS_PER_SETTLE = 4;
const TICKS_PER_PRUNING = 600_000 / TICK_MS;
const TICKS_PER_HOUR = 3_600_000 / TICK_MS;

const COLLECTION_DELAY_MS = 5;
const LARGE_PAYLOAD_BYTES = 256 * 1024;

const printed = (stdout: string): Reply => ({ exitCode: 0, stdout, stderr: '' });

/** Serves hooks and the API until it is told to stop or loses its state folder. Its working folder must be the state folder. */
export async function runDaemon(layout: StateLayout, lock: Lock, script: string): Promise<void> {
  const machine = describeMachine(layout, process.env);
  const policies = new PolicyStore(layout);
  const state = await openLocalState(layout, machine, policies);
  const databaseInode = statOf(layout.database)?.ino;
  const api = await openLocalApi(layout, state.workspaces);
  const inbox = new HookInbox(state.workspace);
  const hooked = new HookedCalls();
  const hooks = new HookService(state.workspace.guard, inbox, hooked);
  const gateway = new GatewayService(layout, state.workspace, inbox, hooked);
  const team = new LinkFollower(layout, state.workspace, script);
  showRequestsOnDesktop(state.workspace);
  const stopChannels = keepChannelsRunning(state.workspaces);
  state.workspaces.whileLeading(keepStreaming);
  const address = { protocol: PROTOCOL_VERSION, pid: process.pid, socket: layout.socket, url: api.url };
  const startedAt = new Date().toISOString();
  const underWay = new Set<Promise<Reply>>();
  const collection = setTimeout(() => globalThis.gc?.(), COLLECTION_DELAY_MS);
  let stopping: Promise<void> | undefined;

  const ownsState = () => lock.isHeld() && statOf(layout.database)?.ino === databaseInode;
  const announce = () => {
    const argv = [process.execPath, ...process.execArgv, script, layout.home];
    writeDaemonFile(layout, { ...address, key: api.key, start: { argv, env: daemonEnvironment(layout, process.env) } });
  };

  async function shutDown(): Promise<void> {
    server.close();
    server.endHolds();
    await Promise.all([api.close(), stopChannels(), ...underWay]);
    await team.stop();
    await state.workspaces.close().catch(log);
    lock.release();
  }

  function stop(): Promise<void> {
    stopping ??= shutDown().finally(() => setImmediate(() => process.exit()));
    return stopping;
  }

  async function answer({ words: [verb, ...words], body }: Request, hold: Hold): Promise<Reply> {
    if (verb === 'stop') return stop().then(() => printed(''));
    // An entry written to a deleted database would be lost. Unanswered, the client starts a new daemon.
    if (!ownsState()) void stop();
    if (stopping) throw new Error('stopping, so a request is left to the next daemon');
    if (verb === 'status') {
      const residentBytes = process.memoryUsage.rss();
      const status: RunningDaemon = { state: 'running', ...address, script, startedAt, residentBytes };
      return printed(JSON.stringify(status));
    }
    if (verb === 'team') return printed(JSON.stringify(await team.contact()));
    if (verb !== 'hook' && verb !== 'gateway') throw new Error('unknown request');
    const reply =
      verb === 'gateway'
        ? gateway.answer(words[0] ?? '', body, hold)
        : hooks.answer(requestedTarget(words), body, hold);
    underWay.add(reply);
    // Left to itself, the collector holds on to what a large payload needed for minutes.
    if (body.length > LARGE_PAYLOAD_BYTES) collection.refresh();
    return reply.finally(() => underWay.delete(reply));
  }

  async function upkeep(tick: number): Promise<void> {
    if (!ownsState() || isSuperseded(script)) return stop();
    await server.mend();
    if (!statOf(layout.daemonFile)) announce();
    if (!statOf(layout.adminKey)) api.restoreAdminKey();
    team.follow().catch(log);
    await cancelHalted(state.workspace).catch(log);
    await closeLeftByRunners(state.workspace).catch(log);
    if (tick % TICKS_PER_SETTLE === 0) await state.takeSpool().finally(state.settle);
    if (tick % TICKS_PER_HOUR === TICKS_PER_SETTLE) await state.workspaces.forgetOld();
    if (tick % TICKS_PER_PRUNING === TICKS_PER_SETTLE)
      await state.workspace.guard.snapshots?.prune((await policies.load(undefined)).policy);
    if (tick % TICKS_PER_HOUR === 0) await api.keepUp();
  }

  const server = new SocketServer(answer);
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, stop);
  await state.takeSpool().catch(log);
  await team.follow().catch(log);
  await cancelHalted(state.workspace).catch(log);
  announce();
  await server.listen();
  log(`started as process ${process.pid}`);
  warmUp(layout, machine, policies).catch(log);
  watchHealth(state.workspaces);
  for (let tick = 1; ; tick++) {
    await sleep(TICK_MS);
    if (stopping) return;
    await upkeep(tick).catch(log);
  }
}
