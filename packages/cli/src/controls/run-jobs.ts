import { textOf } from '@checkrein/sdk/acts';
import { type AdminOptions, adminClient } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import { localTime } from '../ledger/entry.ts';
import { jsonLine, shortened } from '../report/printable.ts';

export async function runJobs(
  context: Context,
  options: AdminOptions & { job?: string; limit: string },
): Promise<void> {
  const { controls } = await adminClient(context, options);
  const { runs } = await controls.jobRuns({ job: options.job, limit: Number(options.limit) });
  const lines = runs.map(({ created_at, trigger, status, act, declared_goal, error_message, findings }) => {
    const why = error_message ?? (status === 'blocked' ? findings[0]?.subject : undefined);
    const job = shortened(trigger?.replace(/^job:/, '') ?? '', 40);
    const what = shortened(act ? textOf(act) : declared_goal, 80);
    return `${localTime(created_at)}  ${job}  ${status}  ${what}${why ? `  (${shortened(why, 80)})` : ''}\n`;
  });
  context.stdout.write(options.json ? jsonLine({ runs }) : lines.join('') || 'No job has run.\n');
}
