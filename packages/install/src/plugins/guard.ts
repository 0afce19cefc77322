// Runs inside the host's process. It carries events to the daemon and answers back, and holds no judgement.
import { closeSync, openSync } from 'node:fs';
import { homedir } from 'node:os';
import {
  askDaemon,
  failureReply,
  HOOK_DEADLINE_SECONDS,
  type HookMode,
  hookWords,
  MAX_PAYLOAD_BYTES,
  MAX_SOCKET_PATH_BYTES,
  type Reply,
  SOCKET_NAME,
  stateLayout,
} from '@checkrein/sdk/local';
import { runHook } from '../pin/programs.ts';
import type { PluginSettings } from './plugin-file.ts';

/** `activate` writes it above the bundle. */
declare const CHECKREIN: PluginSettings;

export const PLUGIN_ID = CHECKREIN.id;
export const TIMEOUT_MS = CHECKREIN.timeoutMs;

/** An event in the words of Claude Code's hooks. */
export type PluginEvent = { session_id: string | undefined; cwd: string } & Record<string, unknown>;

export interface Answer {
  deny?: string;
  ask?: string;
  /** A warning for the agent. */
  context?: string;
  /** What takes the place of a call's arguments, and of its output. */
  input?: unknown;
  output?: unknown;
}

async function askOnSocket(mode: HookMode, body: Buffer) {
  const layout = stateLayout(homedir());
  const request = { words: hookWords({ ...CHECKREIN, mode }), body };
  const ask = (socket: string) => askDaemon({ ...layout, socket }, request, HOOK_DEADLINE_SECONDS[mode] * 1000);
  if (Buffer.byteLength(layout.socket) <= MAX_SOCKET_PATH_BYTES) return ask(layout.socket);
  // The path does not fit a socket address, and the host's working folder is not ours to change.
  if (process.platform !== 'linux') return 'down';
  const folder = openSync(layout.folder, 'r');
  return ask(`/proc/self/fd/${folder}/${SOCKET_NAME}`).finally(() => closeSync(folder));
}

async function send(mode: HookMode, event: PluginEvent): Promise<Reply> {
  const body = Buffer.from(JSON.stringify(event)).subarray(0, MAX_PAYLOAD_BYTES + 1);
  const reply = await askOnSocket(mode, body).catch(() => 'down' as const);
  if (reply === 'frozen') return failureReply(mode);
  // The hook program starts the daemon, or judges without it.
  return reply === 'down' ? runHook(CHECKREIN.commands[mode], body, { cwd: '/', env: process.env }, TIMEOUT_MS) : reply;
}

export type Describe = () => PluginEvent | Promise<PluginEvent>;

/** It never rejects: a failure is a denial, unless the event is passive. */
export async function check(mode: HookMode, name: string, describe: Describe): Promise<Answer> {
  try {
    const { exitCode, stdout, stderr } = await send(mode, { hook_event_name: name, ...(await describe()) });
    if (exitCode === 0) return JSON.parse(stdout || '{}');
    const said = stderr.trim();
    if (exitCode === 2 && (said.startsWith('Checkrein') || mode === 'output') && said) return { deny: said };
    throw said || `exit code ${exitCode}`;
  } catch (error) {
    // After a passive event, the next tool call meets the same failure, and shows it.
    return { deny: failureReply(mode, error).stderr.trim() || undefined };
  }
}

export const checkCall = (describe: Describe): Promise<Answer> => check('blocking', 'PreToolUse', describe);

/** Reports an event that nothing may block. */
export async function report(name: string, describe: Describe): Promise<void> {
  await check('passive', name, describe);
}
