import { excerptOf } from '../excerpt.ts';
import type { ScanFinding } from '../finding.ts';
import { CONFIG_CHECKS } from './config-checks.ts';
import { scanMcpName, scanMcpText, stringsIn } from './scan-tools.ts';
import type { McpServerConfig } from './server-config.ts';

/** The checks judge paths, addresses and commands better than the patterns for prose do. */
const LEFT_TO_CHECKS = ['names-key-file', 'collector-address', 'run-downloaded-code'];

/** All that can be told of a server without starting it or asking the network. */
export function scanMcpConfig(server: McpServerConfig, home: string): ScanFinding[] {
  const checked = CONFIG_CHECKS.flatMap((check) => [...check(server, home)]).map(
    ([id, category, severity, message, value, shown = value]): ScanFinding => ({
      id,
      category,
      severity,
      message,
      location: server.locate(value),
      excerpt: excerptOf(shown) || undefined,
    }),
  );
  const written = stringsIn(server.entry).flatMap(([, text]) =>
    scanMcpText(text, { source: '' })
      .filter(({ id }) => !LEFT_TO_CHECKS.includes(id))
      .map((finding) => ({ ...finding, location: server.locate(text) })),
  );
  return [...scanMcpName(server.name, server.locate('')), ...checked, ...written];
}
