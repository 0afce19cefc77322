import { execFile } from 'node:child_process';
import { dirname, isAbsolute, join } from 'node:path';
import { auditSetup, fixesIn, withFixes } from '@checkrein/hooks-core/audit';
import { type ConfigAudit, type ConfigFix, configAudit, type PlaceQuery } from '@checkrein/sdk/wire';
import { statOf } from '@checkrein/sdk/world';
import { ApiError, invalid } from '../http/api-error.ts';
import { recordChange } from '../ledger/admin-change.ts';
import type { Signer } from '../ledger/entry.ts';
import { previewDraft } from '../policy/document-preview.ts';
import { readVersion, saveVersion } from '../policy/document-versions.ts';
import type { Workspace } from '../workspaces/workspace.ts';

const TIMEOUT_MS = 60_000;
const MAX_REPORT_BYTES = 16 * 2 ** 20;
const SOURCE = 'workspace policy';

/** The command line that lies beside the daemon knows the hosts' files, and takes the memory with it when it ends. */
function onThisMachine(
  { guard: { machine } }: Workspace,
  cwd: string | undefined,
  flags: string[],
): Promise<ConfigAudit> {
  if (cwd && !(isAbsolute(cwd) && statOf(cwd)?.isDirectory()))
    throw invalid('cwd: must be the absolute path of a folder');
  const argv = [join(dirname(process.argv[1] ?? ''), 'main.js'), 'scan', 'config', '--json', ...flags];
  const options = { cwd: cwd ?? machine.home, env: machine.env, timeout: TIMEOUT_MS, maxBuffer: MAX_REPORT_BYTES };
  return new Promise<string>((done, fail) => {
    execFile(process.execPath, argv, options, (error, stdout, stderr) => {
      if (stdout.startsWith('{') && !error?.killed) done(stdout);
      else fail(new ApiError(409, `The audit failed: ${stderr.trim() || stdout.trim() || 'it took too long'}`));
    });
  }).then((report) => configAudit.parse(JSON.parse(report)));
}

/** A server has no hosts, skills or MCP configs of its own. */
async function onServer(workspace: Workspace) {
  const { text, document, version } = await readVersion(workspace.store);
  const audit = auditSetup({
    ...{ home: '~', problems: [], hosts: [], servers: [], skills: [], policyProblems: [] },
    policies: [{ layer: 'workspace', source: SOURCE, text, document, trusted: true }],
    controls: await workspace.guard.records.controls.read(),
    now: workspace.now().getTime(),
  });
  return { audit, text, version };
}

export async function runAudit(workspace: Workspace, { cwd }: PlaceQuery): Promise<ConfigAudit> {
  if (!workspace.guard.machine.remote) return onThisMachine(workspace, cwd, []);
  return configAudit.parse({ ...(await onServer(workspace)).audit, problems: [], changes: [] });
}

export async function runFixes(
  workspace: Workspace,
  by: Signer,
  { cwd, fixes: ids, dry_run }: ConfigFix,
): Promise<ConfigAudit> {
  if (!workspace.guard.machine.remote) {
    const only = (ids ?? []).map((id) => `--only=${id}`);
    const audit = await onThisMachine(workspace, cwd, ['--fix', ...only, ...(dry_run ? ['--dry-run'] : [])]);
    if (!dry_run && audit.changes.length > 0)
      await recordChange(workspace, by, 'policy.fix', { changes: audit.changes });
    return audit;
  }
  const { audit, text: before, version } = await onServer(workspace);
  const fixes = fixesIn(audit, ids);
  if (ids?.some((id) => !fixes.some((fix) => fix.id === id)))
    throw new ApiError(409, 'There is no such fix. Audit again, as the policy may have changed');
  if (fixes.length === 0) return runAudit(workspace, {});
  const { text, diff } = await previewDraft(workspace, { text: withFixes(before, fixes), edits: [] });
  if (!dry_run)
    await saveVersion(workspace, by, { text, base_version: version, note: 'Fixed by the configuration audit' });
  return { ...(await runAudit(workspace, {})), changes: [{ file: SOURCE, diff }] };
}
