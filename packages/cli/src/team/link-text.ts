import type { LinkStatus } from '@checkrein/control-plane/team-link';
import { localTime } from '../ledger/entry.ts';
import { printable } from '../report/printable.ts';

const paragraph = (lines: string[]) => `${lines.map(printable).join('\n')}\n`;

export const shortHash = (hash: string | null | undefined): string =>
  hash?.replace(/^\w+:/, '').slice(0, 12) || 'unknown';

export const describeTerms = (url: string, name: string, excluded: readonly string[]): string =>
  paragraph([
    `From now on this laptop uploads to ${url}:`,
    "  - each new ledger entry: the agent, session, folder, verdict, and the command, path, URL, SQL or tool's",
    '    arguments, with secrets redacted. Patches and sub-agent prompts count as such input',
    '  - the whole of each call that the team must approve, with the content that it would write',
    `  - its name (${name}), Checkrein's version, the policy's hash, the doctor's result, and how many folders it excludes`,
    'It never uploads:',
    '  - earlier entries, incognito sessions, snapshots or the vault',
    ...(excluded.length > 0
      ? excluded.map((folder) => `  - calls made in, or naming, ${folder}`)
      : ['  - the folders that you name with --exclude. You have named none']),
    "The team's policy then applies in every folder. You can add to it, but not lower it. It may relax built-in rules",
    'that your own policy does not name, and send calls to its webhooks. The team can halt your agents.',
  ]);

const STATES: Record<LinkStatus['state'], string> = {
  connected: 'Connected',
  away: "Out of touch. The cached policy holds, and the team's asks are denied",
  revoked: `Revoked. The cached policy holds, and the team's asks are denied, until "checkrein disconnect"`,
  idle: 'Paired. The daemon is not running, and the next call starts it',
};

export function describeStatus(status: LinkStatus): string {
  const { state, url, workspace, device, problem, lastContactAt, unshipped, policyHash, excluded } = status;
  const rows: [string, string | false | undefined][] = [
    ['why', state === 'away' && problem],
    ['team', `${url} (workspace ${workspace})`],
    ['laptop', `${device.name} (${device.id}), of ${device.owner}`],
    ['policy', `${shortHash(policyHash)}, signed by ${status.key}`],
    ['last contact', lastContactAt && localTime(lastContactAt)],
    ['not shipped', unshipped !== undefined && String(unshipped)],
    ...excluded.map((folder): [string, string] => ['excluded', folder]),
  ];
  return paragraph([
    `${STATES[state]}.`,
    ...rows.flatMap(([label, text]) => (text ? `  ${label.padEnd(12)} ${text}` : [])),
  ]);
}
