import { auditSetup, fixesIn } from '@checkrein/hooks-core/audit';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { counted } from '../report/counted.ts';
import type { ScanReport } from '../scan/report.ts';
import { applyFixes } from './apply-fixes.ts';
import { readPolicies, readSetup } from './read-setup.ts';

interface AuditFlags {
  fix: boolean;
  only: string[];
  dryRun: boolean;
}

export async function runScanConfig(context: Context, { fix, only, dryRun }: AuditFlags): Promise<ScanReport> {
  if (!fix && (dryRun || only.length > 0)) throw new UsageError('--dry-run and --only go with --fix.');
  const { setup, sources, problems } = await readSetup(context);
  let audit = auditSetup(setup);
  const fixes = fix ? fixesIn(audit, only.length > 0 ? only : undefined) : [];
  const stale = only.find((id) => !fixes.some((one) => one.id === id));
  if (stale) throw new Error(`there is no fix ${JSON.stringify(stale)}. Scan again, as the policy may have changed.`);
  const { changes, problems: unfixed } = await applyFixes(context, setup.policies, fixes, dryRun);
  if (changes.length > 0 && !dryRun) audit = auditSetup({ ...setup, ...(await readPolicies(context)) });

  const { score, level, checkers } = audit;
  const left = fixesIn(audit).length;
  const width = Math.max(...checkers.map(({ title }) => title.length));
  return {
    sources,
    scanned: `${counted(setup.hosts.length, 'host')}, ${counted(setup.servers.length, 'MCP server')} and ${counted(setup.skills.length, 'skill')}`,
    findings: checkers.flatMap(({ findings }) =>
      findings.map(({ advice, fix: _, ...finding }) => ({ ...finding, message: `${finding.message} ${advice}` })),
    ),
    notes: [],
    problems: [...problems, ...unfixed],
    summary: [
      ...changes.flatMap(({ diff }) => [dryRun ? 'Would change:' : 'Changed:', ...diff.split(/\r?\n/)]),
      ...checkers.map(
        ({ title, findings }) =>
          `${title.padEnd(width)}  ${findings.length > 0 ? counted(findings.length, 'finding') : 'pass'}`,
      ),
      `Score ${score} of 100. Risk level: ${level}.`,
      ...(left > 0 && !fix ? [`"checkrein scan config --fix" mends ${counted(left, 'finding')}.`] : []),
    ],
    details: { ...audit, changes },
  };
}
