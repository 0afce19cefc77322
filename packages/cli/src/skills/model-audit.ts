import type { ScanFinding } from '@checkrein/hooks-core/scanning';
import { auditFindings, auditParts } from '@checkrein/hooks-core/skills';
import type { Checkrein } from '@checkrein/sdk';
import { type SkillFile, textOf } from '@checkrein/sdk/skills';

/** What the reviewer's model finds. @throws if it gives no answer on any part. */
export async function auditWithModel(client: Checkrein, files: readonly SkillFile[]): Promise<ScanFinding[]> {
  const findings: ScanFinding[] = [];
  for (const part of auditParts(files.map(textOf))) {
    const answer = await client.skills.audit({ files: part });
    if (answer.outcome === 'unavailable') throw new Error(`the model audit failed: ${answer.reason}`);
    findings.push(...auditFindings(answer, part));
  }
  return findings;
}
