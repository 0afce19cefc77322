import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeMachine } from '@checkrein/sdk/world';
import { onTestFinished, vi } from 'vitest';
import { Guard } from '../src/guard/guard.ts';
import { databaseRecords } from '../src/guard/records.ts';
import { HookService } from '../src/hooks/hook-service.ts';
import { Ledger } from '../src/ledger/ledger.ts';
import { throwawayKey } from '../src/ledger/writer-key.ts';
import { PolicyStore } from '../src/policy/index.ts';
import { migrate } from '../src/storage/migrate.ts';
import { openSqlite } from '../src/storage/sqlite.ts';
import { tempState } from './temp-state.ts';

/** Claude Code's hooks on a project of their own. Each answer is `allow`, or the decision and its rules. */
export async function sessionRig(policy?: object) {
  const layout = tempState();
  const cwd = join(layout.home, 'project');
  mkdirSync(join(cwd, '.git'), { recursive: true });
  writeFileSync(join(cwd, '.git/HEAD'), 'ref: refs/heads/main\n');
  writeFileSync(join(cwd, '.git/config'), '[remote "origin"]\n\turl = git@github.com:acme/app.git\n');
  if (policy) writeFileSync(join(layout.folder, 'policy.yaml'), JSON.stringify(policy));
  const store = openSqlite(':memory:');
  await migrate(store);
  const ledger = await Ledger.open(store, throwawayKey(), { read: () => undefined, write() {}, close() {} });
  const start = () => new Guard(describeMachine(layout, {}), databaseRecords(store, ledger), new PolicyStore(layout));
  let guard = start();
  let hooks = new HookService(guard);
  let serial = 0;
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(async () => {
    await guard.watch.save();
    vi.useRealTimers();
    await guard.sessions.saved;
    await store.db.destroy();
  });

  async function send(hook_event_name: string, fields = {}, host = 'claude-code') {
    const payload = JSON.stringify({ hook_event_name, session_id: 'one', cwd, ...fields });
    const { stdout, stderr } = await hooks.answer({ host, mode: 'blocking' }, Buffer.from(payload));
    if (stdout === '') return stderr || 'allow';
    const decision = JSON.parse(stdout).hookSpecificOutput?.permissionDecision ?? 'warn';
    return [decision, ...new Set(stdout.match(/(?<=\[)[a-z-]+(?=\])/g))].join(' ');
  }

  const before = (tool_name: string, tool_input: object, fields = {}) =>
    send('PreToolUse', { tool_name, tool_input, tool_use_id: `call-${++serial}`, ...fields });

  /** A call, and its result unless it is denied. */
  async function use(tool_name: string, tool_input: object, result: unknown = '', fields = {}) {
    const call = { tool_name, tool_input, tool_use_id: `call-${++serial}`, ...fields };
    const answer = await send('PreToolUse', call);
    if (answer.startsWith('deny')) return answer;
    if (result instanceof Error) await send('PostToolUseFailure', { ...call, error: `Exit code 1\n${result.message}` });
    else await send('PostToolUse', { ...call, tool_response: result });
    return answer;
  }

  return {
    cwd,
    store,
    send,
    before,
    use,
    guard: () => guard,
    bash: (command: string, result?: unknown, fields?: object) => use('Bash', { command }, result, fields),
    read: (name: string, fields?: object) => use('Read', { file_path: join(cwd, name) }, name, fields),
    write: (name: string, fields?: object) => use('Write', { file_path: join(cwd, name), content: 'new' }, '', fields),
    edit: (name: string, old_string: string, new_string: string, fields?: object) =>
      use('Edit', { file_path: join(cwd, name), old_string, new_string }, 'done', fields),
    wait: (seconds: number) => void vi.setSystemTime(Date.now() + seconds * 1000),
    async restart() {
      await guard.watch.save();
      guard = start();
      hooks = new HookService(guard);
    },
  };
}

export type Rig = Awaited<ReturnType<typeof sessionRig>>;

export async function inTurn<Answer>(count: number, step: (at: number) => Promise<Answer>): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (let at = 0; at < count; at++) answers.push(await step(at));
  return answers;
}
