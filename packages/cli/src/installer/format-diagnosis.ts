import type { Diagnosis, HostReport } from '@checkrein/install';

const HOOKS = { relay: 'Perl relay', node: 'Node client (slower: no working Perl was found)' };
const DAEMON = { running: 'running', stopped: 'stopped; the next call starts it', frozen: 'not answering' };

const row = (label: string, text: string) => `  ${label.padEnd(11)} ${text}`;

function hostLines(host: HostReport): string[] {
  const working = host.working ? 'yes: a harmless call was judged, a canary was stopped, both are on the ledger' : 'no';
  return [
    `${host.name} (${host.scope} scope, ${host.folder})`,
    row('configured', host.configured ? 'yes' : 'no'),
    row('working', host.working === null ? 'not tested' : working),
    row('seen live', host.seenLive ? `yes, last at ${host.seenLive}` : 'not yet'),
    ...host.notes.map((note) => row('note', note)),
    ...host.problems.map((problem) => row('PROBLEM', problem)),
  ];
}

export function formatDiagnosis(diagnosis: Diagnosis): string {
  const { ok, version, previous, hook, daemon, offline, problems, hosts } = diagnosis;
  const lines = [
    'Checkrein',
    ...(version
      ? [row('runtime', previous ? `${version} (${previous} is kept for activate --rollback)` : version)]
      : []),
    ...(hook ? [row('hook', HOOKS[hook]), row('daemon', DAEMON[daemon])] : []),
    ...(offline ? [row('offline', 'yes')] : []),
    ...problems.map((problem) => row('PROBLEM', problem)),
    ...hosts.flatMap(hostLines),
    '',
    ok ? 'Each of these hosts is guarded.' : 'The guard is not in order: see the problems above.',
  ];
  return `${lines.join('\n')}\n`;
}
