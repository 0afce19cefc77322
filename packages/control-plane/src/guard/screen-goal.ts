import { scanText, type TextScan } from '@checkrein/hooks-core/injection';
import { ApiError } from '../http/api-error.ts';
import { categoriesOf, injectionFindings } from '../screening/injection.ts';
import { recordScreening, type Screening } from '../screening/record.ts';
import type { Workspace } from '../workspaces/workspace.ts';

export const scanGoal = (goal: string): TextScan => scanText(goal, { source: 'goal', kind: 'instructions' });

/** Records a goal that the prompt guard blocks, and refuses the request. */
export async function refuseGoal(
  { ledger }: Workspace,
  who: Pick<Screening, 'agent' | 'session'>,
  { findings }: TextScan,
): Promise<never> {
  await recordScreening(ledger, {
    ...who,
    what: 'goal',
    source: 'declared_goal',
    findings: injectionFindings(findings, 'deny'),
  });
  throw new ApiError(400, 'The declared goal looks like a prompt injection', {
    risk_level: findings.some(({ severity }) => severity === 'critical') ? 'critical' : 'high',
    categories: categoriesOf(findings),
  });
}
