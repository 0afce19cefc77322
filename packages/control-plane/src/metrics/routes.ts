import { version } from '../../package.json';
import { inForce } from '../controls/switches.ts';
import type { Site } from '../http/site.ts';
import type { OpenRoute } from '../http/visit.ts';
import { waitingTally } from '../inbox/waiting.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { decisionTallyOf } from './decisions.ts';
import { exposition, gauge, type Metric } from './exposition.ts';

const CONTENT_TYPE = 'text/plain; version=0.0.4; charset=utf-8';

async function ofWorkspace(workspace: Workspace): Promise<Metric[]> {
  const { halts, pauses } = inForce(await workspace.guard.records.controls.read(), workspace.now());
  const waiting = await waitingTally(workspace);
  return [
    await decisionTallyOf(workspace).metric(),
    gauge('checkrein_requests_waiting', 'Actions, plans and pairings that wait for a person.', waiting.total),
    gauge('checkrein_halts', 'Halts in force.', halts.length),
    gauge('checkrein_pauses', 'Pauses in force.', pauses.length),
  ];
}

function ofInstance({ requests, workspaces: { cluster } }: Site): Metric[] {
  const { user, system } = process.cpuUsage();
  const samples = [{ value: (user + system) / 1e6 }];
  return [
    ...requests.metrics(),
    gauge('checkrein_build_info', 'The version that runs.', 1, { version }),
    gauge('checkrein_instances', 'Instances on this database.', cluster.size),
    gauge('checkrein_leader', 'Whether this instance runs the sweeps.', Number(cluster.leadership.isHeld)),
    gauge('process_resident_memory_bytes', 'Resident memory.', process.memoryUsage.rss()),
    gauge('process_start_time_seconds', 'When the process started, since 1970.', performance.timeOrigin / 1000),
    { name: 'process_cpu_seconds_total', type: 'counter', help: 'User and system CPU time.', samples },
  ];
}

export const METRICS_ROUTE: OpenRoute = {
  methods: ['GET'],
  paths: ['/metrics'],
  async handle({ context, incoming: { headers }, site, gate }) {
    const bearer = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
    const principal = await gate.admit({ 'x-api-key': bearer, ...headers }, { method: 'get' });
    const metrics = await ofWorkspace(await site.workspaces.open(principal.workspace));
    // The instance's figures would show one tenant how busy the others are.
    if (principal.workspace === site.homeWorkspace) metrics.push(...ofInstance(site));
    return context.body(exposition(metrics), 200, { 'content-type': CONTENT_TYPE });
  },
};
