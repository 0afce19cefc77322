import type { Host } from '@checkrein/install';

const INTRODUCTION = `# Hosts

<!-- Generated from the hosts' descriptions. Update it with: pnpm generate -->

One policy covers every host below. \`checkrein activate\` finds them, and \`--host ID\` picks one.

Hooks stop a mistaken or misled agent. A determined program that runs as the same user can get around them, on every
host. The real runs use Linux and a scripted model.`;

const evidence = ({ manual }: Host) =>
  manual.ranVersion
    ? `run for real (${manual.ranVersion})`
    : `built from its documentation, ${manual.tried ? `tried once (${manual.tried})` : 'never run'}`;

const row = (host: Host) =>
  `| ${host.name} | \`${host.id}\` | ${evidence(host)} | ${host.manual.onAsk} | ${host.manual.onFailure} |`;

const list = (title: string, items: string[]) => `${title}\n\n${items.map((item) => `- ${item}`).join('\n')}`;

const section = ({ name, manual }: Host) =>
  [
    `## ${name}`,
    `Installed in ${manual.installedIn}.`,
    list('Enforced:', manual.enforced),
    list('Not enforced:', manual.notEnforced),
  ].join('\n\n');

export function hostsPage(hosts: readonly Host[]): string {
  const head = [
    '| Host | Id | Tested | A call that needs approval | A call whose hook fails |',
    '|---|---|---|---|---|',
  ];
  return `${[INTRODUCTION, [...head, ...hosts.map(row)].join('\n'), ...hosts.map(section)].join('\n\n')}\n`;
}
