import { MANIFEST } from '../skills/skill.ts';
import type { Checker, Gap, Setup } from './setup.ts';

type Standing = [id: string, severity: Gap['severity'], clause: string];

function standingOf({ level, forced, quarantined_from }: Setup['skills'][number]): Standing | undefined {
  if (forced) return ['forced-skill', 'high', 'was forced on in spite of blocking findings'];
  if (quarantined_from) return ['quarantined-skill', 'low', 'is in quarantine'];
  if (level === 'rejected') return ['rejected-skill', 'high', 'is rejected, and still where a host finds it'];
  return level === 'untrusted' ? ['untrusted-skill', 'medium', 'is untrusted'] : undefined;
}

export const skillTrust: Checker = function* ({ skills }) {
  const told = new Set<string>();
  for (const skill of skills) {
    const [id, severity, clause] = standingOf(skill) ?? [];
    const message = `The skill ${skill.name} ${clause}.`;
    // Copies for several hosts are one skill.
    if (!id || !severity || told.has(message)) continue;
    told.add(message);
    const advice = 'Review it with "checkrein skill list", and delete its folder if you do not need it.';
    yield { id, severity, message, advice, location: { source: `${skill.folder}/${MANIFEST}`, line: 1 } };
  }
};
