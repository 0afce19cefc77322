import { capabilitiesOf } from '../permissions/jobs.ts';
import { placeIn } from './policy-place.ts';
import type { Checker } from './setup.ts';

const POWERS: Record<string, string> = {
  shell: 'run any command',
  system: 'change the system and infrastructure',
  'net-send': 'send data anywhere',
  'sql-write': 'change any database',
  mcp: 'call any MCP tool',
};

export const unattendedJobs: Checker = function* ({ policies }) {
  for (const policy of policies.filter(({ trusted }) => trusted)) {
    for (const [name, job] of Object.entries(policy.document.jobs ?? {})) {
      const unbounded = new Set(capabilitiesOf(job).map((declared) => declared.replace(/:\*+$/, '')));
      const powers = Object.keys(POWERS).filter((power) => unbounded.has(power));
      if (powers.length === 0) continue;
      yield {
        id: 'powerful-job',
        severity: unbounded.has('shell') && powers.length > 1 ? 'high' : 'medium',
        message: `With nobody watching, the job ${name} may ${powers.map((power) => POWERS[power]).join(', ')}.`,
        advice: 'Narrow each capability with a glob, as in "shell:npm test" or "net-send:api.example.com".',
        ...placeIn(policy, ['jobs', name]),
      };
    }
  }
};
