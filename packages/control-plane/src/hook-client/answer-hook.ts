import {
  askDaemon,
  failureReply,
  HOOK_DEADLINE_SECONDS,
  type HookTarget,
  hookWords,
  MAX_PAYLOAD_BYTES,
  type Reply,
  refuseNewerStorage,
  type StateLayout,
  startDaemon,
} from '@checkrein/sdk/local';

/** Reads all of standard input, so that the host's write succeeds, but keeps only one byte past the limit. */
async function readPayload(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    if (size <= MAX_PAYLOAD_BYTES) chunks.push(chunk);
    size += chunk.length;
  }
  return Buffer.concat(chunks, Math.min(size, MAX_PAYLOAD_BYTES + 1));
}

/** Asks the daemon, starting it if need be. If none can start, judges in this process. It never rejects. */
export async function answerHook(
  layout: StateLayout,
  target: HookTarget,
  daemonScript: string,
  onHeartbeat: () => void,
): Promise<Reply> {
  const budgetMs = HOOK_DEADLINE_SECONDS[target.mode] * 1000;
  const deadline = Date.now() + budgetMs;
  try {
    const body = await readPayload();
    const request = { words: hookWords(target), body };
    const ask = () => askDaemon(layout, request, deadline - Date.now(), onHeartbeat);
    let reply = await ask();
    if (reply === 'down') {
      refuseNewerStorage(layout.folder);
      // Half of the time is kept for judging here.
      reply = await startDaemon(layout, { script: daemonScript, timeoutMs: budgetMs / 2 }).then(ask, () => 'down');
    }
    if (reply === 'frozen') return failureReply(target.mode);
    if (reply !== 'down') return reply;
    const { judgeInProcess } = await import('./judge-in-process.ts');
    return await judgeInProcess(layout, { ...target, pid: process.pid }, body);
  } catch (error) {
    return failureReply(target.mode, error);
  }
}
