import type { Checkrein } from '@checkrein/sdk';
import { passThrough } from '../tools/tool.ts';

export const mimeType = 'application/json';
const POLICIES = 'dashclaw://policies';
const STATUS = 'dashclaw://status';
const HISTORY = /^dashclaw:\/\/agent\/(.+)\/history$/;

export const RESOURCES = [
  { uri: POLICIES, name: 'DashClaw Policies', description: "The workspace's policies.", mimeType },
  { uri: STATUS, name: 'DashClaw Status', description: "The control plane's health and recent load.", mimeType },
];

export const RESOURCE_TEMPLATES = [
  {
    uriTemplate: 'dashclaw://agent/{agent_id}/history',
    name: 'Agent Action History',
    description: "An agent's last 50 actions.",
    mimeType,
  },
];

/** Gives nothing for a URI that is not ours. */
export async function readResource({ policies, overview, actions }: Checkrein, uri: string) {
  if (uri === POLICIES) return policies.list();
  if (uri === STATUS) {
    const [health, operations] = await Promise.all([overview.health(), overview.operations()].map(passThrough));
    return { health, operations };
  }
  const agent = HISTORY.exec(uri)?.[1];
  return agent ? actions.list({ agent_id: decodeURIComponent(agent), limit: 50 }) : undefined;
}
