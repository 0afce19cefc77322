import type { Finding } from '../decision/verdict.ts';
import { RULE_IDS } from '../permissions/rule-ids.ts';
import { isReview } from '../review/review.ts';
import { escapeGlob } from './patterns/glob.ts';

/** What a stored finding shows in place of a secret, once it is escaped. */
const HIDDEN = /\\\[REDACTED:[\w-]+\]/g;
/** What YAML, a terminal or a reader would not take as it is. */
const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

function quoted(text: string): string {
  const pattern = escapeGlob(text).replace(HIDDEN, '*').replace(UNPRINTABLE, '?');
  return `'${pattern.replaceAll("'", "''")}'`;
}

/**
 * The YAML that turns a finding's rule off for as little as possible. It works when added to the end of the policy
 * file of the finding's layer, or the user's for a built-in finding. There is none for a floor, or for a team's finding.
 */
export function narrowestOverride({ rule, layer, floor, failed, path, command }: Finding): string | undefined {
  if (floor || failed || layer === 'team' || rule === RULE_IDS.learned || isReview(rule)) return undefined;
  const limits = [
    ...(path ? [`    paths: [${quoted(path)}]\n`] : []),
    ...(command ? [`    commands: [${quoted(command)}]\n`] : []),
  ];
  return limits.length > 0 ? `exceptions:\n  - rule: ${rule}\n${limits.join('')}` : `rules:\n  ${rule}: allow\n`;
}
