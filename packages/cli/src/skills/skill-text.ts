import type { Skill } from '@checkrein/sdk/wire';
import type { Context } from '../context.ts';
import { paletteFor } from '../report/palette.ts';
import { printable } from '../report/printable.ts';
import { findingLines } from '../scan/report.ts';

function meaningOf({ level, allowed_tools, quarantined_from }: Skill): string {
  if (level === 'rejected') return quarantined_from ? `in quarantine, from ${quarantined_from}` : 'cannot be used';
  if (level === 'untrusted') return 'may only read';
  return level === 'installed' && allowed_tools ? `keeps to ${allowed_tools.join(', ')}` : 'no limit on its tools';
}

export function skillLines(context: Context, skill: Skill, findings = skill.findings): string[] {
  const { deny, ask, dim } = paletteFor(context);
  const { name, level, score, forced, folder } = skill;
  const paint = level === 'rejected' ? deny : level === 'untrusted' ? ask : String;
  return [
    `${printable(name)}: ${paint(level)}${forced ? ' by force' : ''}, score ${score}, ${printable(meaningOf(skill))}`,
    `  ${dim(printable(folder))}`,
    ...findings.flatMap((finding) => findingLines(context, finding)).map((line) => `  ${line}`),
  ];
}
