import type { Advisory } from '@checkrein/hooks-core/dependencies';
import {
  type LaunchedPackage,
  launchedPackages,
  type McpServerConfig,
  type ScanFinding,
  scanMcpConfig,
} from '@checkrein/hooks-core/scanning';
import { staysOffline } from '@checkrein/install';
import { causeOf } from '@checkrein/mcp/gateway';
import type { Context } from '../context.ts';

const hasNoEnd = ({ affected = [] }: Advisory) =>
  affected.some(({ ranges = [] }) => ranges.some(({ events }) => events.every((event) => 'introduced' in event)));

function findingOf(advisory: Advisory, { spec, version }: LaunchedPackage, server: McpServerConfig): ScanFinding {
  const common = { category: 'supply_chain_malware', location: server.locate(spec), excerpt: spec };
  // One hijacked release of a popular package says little about its newest.
  return version || hasNoEnd(advisory)
    ? {
        ...common,
        id: 'malicious-package',
        severity: 'critical',
        message: `OSV lists this package as malicious (${advisory.id}).`,
      }
    : {
        ...common,
        id: 'malicious-release',
        severity: 'medium',
        message: `Some releases were malicious (${advisory.id}). Pin a sound one.`,
      };
}

/** Scans servers' configs, and looks up the packages that they would download. */
export async function scanServers(
  context: Context,
  servers: readonly McpServerConfig[],
  { offline, timeoutMs }: { offline: boolean; timeoutMs: number },
): Promise<{ findings: ScanFinding[]; notes: string[] }> {
  const findings = servers.flatMap((server) => scanMcpConfig(server, context.home));
  const wanted = servers.flatMap((server) => {
    const { packages, registry } = launchedPackages(server.command);
    // A private registry's names stay private.
    const isPrivate = registry !== undefined && !/^https:\/\/(?:registry\.npmjs\.org|pypi\.org)(?:\/|$)/.test(registry);
    return isPrivate
      ? []
      : packages.flatMap((launched) =>
          launched.name ? { server, launched: { ...launched, name: launched.name } } : [],
        );
  });
  if (wanted.length === 0) return { findings, notes: [] };
  if (offline || staysOffline(context)) return { findings, notes: ['Offline: no package was looked up in OSV.'] };

  const { isMalware, Osv } = await import('@checkrein/control-plane/dependencies');
  const osv = new Osv(context.env, AbortSignal.timeout(timeoutMs));
  const lookUps = new Map<string, Promise<Advisory[]>>();
  const notes = new Set<string>();
  const found = wanted.map(async ({ server, launched }) => {
    const key = `${launched.ecosystem} ${launched.spec}`;
    const lookUp = lookUps.get(key) ?? osv.advisoriesOf(launched);
    lookUps.set(key, lookUp);
    try {
      return (await lookUp).filter(isMalware).map((advisory) => findingOf(advisory, launched, server));
    } catch (error) {
      notes.add(`${launched.name} was not checked for malware, as the look-up in OSV failed: ${causeOf(error)}`);
      return [];
    }
  });
  return { findings: [...findings, ...(await Promise.all(found)).flat()], notes: [...notes] };
}
