import { keysDomain } from '../access/routes.ts';
import { actionsDomain } from '../actions/routes.ts';
import { sessionsDomain } from '../agent-sessions/routes.ts';
import { alertsDomain } from '../alerts/routes.ts';
import { approvalsDomain } from '../approvals/routes.ts';
import { assumptionsDomain } from '../assumptions/routes.ts';
import { auditDomain } from '../audit/routes.ts';
import { budgetDomain } from '../budget/routes.ts';
import { capabilitiesDomain } from '../capabilities/routes.ts';
import { channelsDomain } from '../channels/routes.ts';
import { CONNECTOR_ROUTES, connectorsDomain } from '../connector/routes.ts';
import { CONSOLE_SESSION_ROUTES } from '../console/session.ts';
import { controlsDomain } from '../controls/routes.ts';
import { dependenciesDomain } from '../dependencies/routes.ts';
import { DEVICE_ROUTES } from '../devices/link-routes.ts';
import { devicesDomain } from '../devices/routes.ts';
import { fleetDomain } from '../fleet/routes.ts';
import { gatewayDomain } from '../gateway/routes.ts';
import { guardDomain } from '../guard/routes.ts';
import { inboxDomain } from '../inbox/routes.ts';
import { ledgerDomain } from '../ledger/routes.ts';
import { ledgerStreamDomain } from '../ledger-stream/routes.ts';
import { memoriesDomain } from '../memories/routes.ts';
import { METRICS_ROUTE } from '../metrics/routes.ts';
import { overviewDomain } from '../overview/routes.ts';
import { pairingsDomain } from '../pairings/routes.ts';
import { peopleDomain } from '../people/routes.ts';
import { plansDomain } from '../plans/routes.ts';
import { policyFileDomain } from '../policy/document-routes.ts';
import { policiesDomain } from '../policy/routes.ts';
import { privacyDomain } from '../privacy/routes.ts';
import { reviewerDomain } from '../reviewer/routes.ts';
import { ruleFilesDomain } from '../rule-files/routes.ts';
import { screeningDomain } from '../screening/routes.ts';
import { securityDomain } from '../security/routes.ts';
import { sharingDomain } from '../sharing/routes.ts';
import { SIGN_IN_PAGES } from '../sign-in/pages.ts';
import { signInDomain } from '../sign-in/routes.ts';
import { skillsDomain } from '../skills/routes.ts';
import { undoDomain } from '../snapshots/routes.ts';
import { streamDomain } from '../stream/routes.ts';
import { teamTasksDomain } from '../team-tasks/routes.ts';
import { vaultDomain } from '../vault/routes.ts';
import type { Domain } from './route.ts';

/** Every part of the API. */
export const DOMAINS: Domain[] = [
  // One a line.
  keysDomain,
  signInDomain,
  connectorsDomain,
  streamDomain,
  overviewDomain,
  sessionsDomain,
  assumptionsDomain,
  pairingsDomain,
  teamTasksDomain,
  policiesDomain,
  policyFileDomain,
  vaultDomain,
  reviewerDomain,
  channelsDomain,
  privacyDomain,
  memoriesDomain,
  ruleFilesDomain,
  screeningDomain,
  skillsDomain,
  auditDomain,
  gatewayDomain,
  securityDomain,
  alertsDomain,
  guardDomain,
  budgetDomain,
  dependenciesDomain,
  actionsDomain,
  approvalsDomain,
  inboxDomain,
  fleetDomain,
  devicesDomain,
  plansDomain,
  capabilitiesDomain,
  controlsDomain,
  sharingDomain,
  ledgerDomain,
  peopleDomain,
  ledgerStreamDomain,
  undoDomain,
];

export const OPEN_ROUTES = [
  ...SIGN_IN_PAGES,
  ...CONSOLE_SESSION_ROUTES,
  ...CONNECTOR_ROUTES,
  METRICS_ROUTE,
  ...DEVICE_ROUTES,
];

export const ROUTES = DOMAINS.flatMap((domain) => domain.routes);
