import { isBlocking } from '@checkrein/hooks-core/scanning';
import type { Skill, SkillLibrary } from '@checkrein/sdk/skills';
import type { Guard } from '../guard/guard.ts';
import { recordScreening, type Screening } from '../screening/record.ts';

const DECISIONS = { trusted: 'allow', installed: 'allow', untrusted: 'warn', rejected: 'deny' } as const;
const MAX_RECORDED_FINDINGS = 10;

/** Scans a skill. A version that is new goes on the ledger, and a rejected one into quarantine. */
export async function screenSkill(
  guard: Guard,
  library: SkillLibrary,
  folder: string,
  who: Pick<Screening, 'agent' | 'session' | 'cwd'>,
): Promise<Skill> {
  const skill = await library.inspect(folder);
  const { name, digest, level, score } = skill;
  if (library.records.of(folder).screened !== digest) {
    const decision = DECISIONS[level];
    const findings = (decision === 'allow' ? [] : skill.findings.filter(isBlocking))
      .slice(0, MAX_RECORDED_FINDINGS)
      .map(({ id, message, location }) => ({
        rule: id,
        decision,
        reason: message,
        subject: `${location.source}:${location.line}`,
      }));
    const note = `${name} is ${level}, with a score of ${score}.`;
    const source = skill.quarantined_from ?? folder;
    await recordScreening(guard.records, { ...who, what: 'skill', source, decision, findings, note });
    library.records.save({ ...library.records.of(folder), screened: digest });
  }
  if (level !== 'rejected' || skill.quarantined_from) return skill;
  try {
    return { ...skill, folder: library.quarantine(folder), quarantined_from: folder };
  } catch {
    // One that cannot be moved, as on a read-only disk, is refused at each use all the same.
    return skill;
  }
}
