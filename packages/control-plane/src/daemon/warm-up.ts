import { askDaemon, type StateLayout } from '@checkrein/sdk/local';
import type { Machine } from '@checkrein/sdk/world';
import { Guard } from '../guard/guard.ts';
import { databaseRecords } from '../guard/records.ts';
import { HookService } from '../hooks/hook-service.ts';
import { Ledger } from '../ledger/ledger.ts';
import { throwawayKey } from '../ledger/writer-key.ts';
import type { PolicyStore } from '../policy/index.ts';
import { migrate } from '../storage/migrate.ts';
import { openSqlite } from '../storage/sqlite.ts';

/** Only judged, never run. Together they touch the common paths of the parser, the rules and redaction. */
const COMMANDS = [
  'git diff --stat HEAD~1 -- src && git status --short',
  'cd lib && for name in *.js; do wc -l "$name"; done | sort -n | head -5; echo "$(date +%F)"',
  'git push -f origin topic',
  `cat > notes.txt <<'END'\n${'Some words for a file.\n'.repeat(40)}END`,
  'NODE_ENV=test grep -rn "token" --include="*.ts" . 2>/dev/null | tail -20',
];
const ROUNDS = 60;
const NO_HEAD = { read: () => undefined, write() {}, close() {} };

/** Sends made-up calls down the hook path, into a ledger in memory, so that real ones meet compiled code. */
export async function warmUp(layout: StateLayout, machine: Machine, policies: PolicyStore): Promise<void> {
  const store = openSqlite(':memory:');
  await migrate(store);
  const records = databaseRecords(store, await Ledger.open(store, throwawayKey(), NO_HEAD));
  const guard = new Guard(machine, records, policies);
  const hooks = new HookService(guard);
  for (let round = 0; round < ROUNDS; round++) {
    for (const command of COMMANDS) {
      const call = { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command }, tool_use_id: 'call' };
      const payload = JSON.stringify({ ...call, session_id: `${round}`, cwd: '/warm-up/project' });
      await hooks.answer({ host: 'claude-code', mode: 'blocking' }, Buffer.from(payload));
      // This warms the socket's code too, and lets real calls go first.
      await askDaemon(layout, { words: ['status'], body: Buffer.alloc(0) }, 1000);
    }
  }
  await guard.watch.save();
  await guard.sessions.saved;
  await store.db.destroy();
}
