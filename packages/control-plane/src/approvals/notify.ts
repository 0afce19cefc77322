import { spawn } from 'node:child_process';
import { actionOf } from '@checkrein/sdk/acts';
import type { ActionRecord } from '@checkrein/sdk/wire';
import { log } from '../daemon/log.ts';
import { inputOf } from '../ledger/draft.ts';
import { asksTeam } from '../team-link/ownership.ts';
import type { Workspace } from '../workspaces/workspace.ts';

/** A way to tell a person that a request waits. The action is redacted. */
export type Channel = (request: ActionRecord) => Promise<void>;

const MAX_TEXT = 200;
const QUIET_MS = 2000;
const TIMEOUT_MS = 10_000;

const oneLine = (text: string) =>
  [...text.slice(0, 2 * MAX_TEXT).replace(/[\p{Cc}\p{Cf}]+/gu, ' ')].slice(0, MAX_TEXT).join('');

function desktopCommand(title: string, body: string): [string, string[]] {
  if (process.platform === 'darwin') {
    const script = ['on run argv', 'display notification (item 2 of argv) with title (item 1 of argv)', 'end run'];
    return ['osascript', [...script.flatMap((line) => ['-e', line]), title, body]];
  }
  // notify-send reads backslash escapes in a body, and the desktop reads markup.
  const plain = body.replaceAll('\\', '\\\\').replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return ['notify-send', ['--app-name=Checkrein', '--', title, plain]];
}

/** Shows a notification if the machine has a program for that. A burst of requests shows one. */
export function desktopChannel(env: NodeJS.ProcessEnv): Channel {
  let shownAt = Number.NEGATIVE_INFINITY;
  return async ({ agent_id, act, declared_goal }) => {
    if (performance.now() - shownAt < QUIET_MS) return;
    shownAt = performance.now();
    const body = `${oneLine(act ? inputOf(actionOf(act)) : declared_goal)}\nAnswer with: checkrein approvals`;
    const [program, args] = desktopCommand(`Checkrein: ${oneLine(agent_id)} needs approval`, body);
    const child = spawn(program, args, { env, stdio: 'ignore', timeout: TIMEOUT_MS });
    child.on('error', (error: NodeJS.ErrnoException) => error.code === 'ENOENT' || log(error)).unref();
  };
}

/** Hands each new request of a workspace to the channels, after the agent has had its reply. */
export function notifyOfRequests({ events, guard }: Workspace, channels: readonly Channel[]): void {
  events.subscribe(({ name, data }) => {
    const action = data as ActionRecord;
    if (name !== 'action.created' || action.status !== 'pending_approval') return;
    // Nobody at this laptop can approve it.
    if (!guard.machine.remote && asksTeam(action.findings)) return;
    for (const channel of channels) setTimeout(() => channel(action).catch(log));
  });
}
