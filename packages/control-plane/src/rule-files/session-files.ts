import { dirname } from 'node:path';
import { ruleFilesIn, userRuleFiles } from '@checkrein/sdk/world';
import type { Session } from '../sessions/session.ts';

/** The rule and memory files that a host may load into a session. Hosts look in every folder above the start too. */
export function ruleFilesOf({ startFolder, projectRoot }: Omit<Session, 'id'>, home: string): string[] {
  const files = userRuleFiles(home, projectRoot ?? startFolder);
  for (let folder = startFolder; dirname(folder) !== folder; folder = dirname(folder))
    files.push(...ruleFilesIn(folder));
  return [...new Set(files)];
}
