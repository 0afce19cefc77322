import { isLoopback } from '../effects/loopback.ts';
import { scanMcpConfig } from '../scanning/mcp/scan-config.ts';
import type { McpServerConfig } from '../scanning/mcp/server-config.ts';
import type { Checker } from './setup.ts';

const CREDENTIAL = /auth|token|key|secret|headers?helper|env_http_headers/i;

const namesCredential = ({ url = '', command, headers, entry }: McpServerConfig) =>
  /\/\/[^/]*@/.test(url) ||
  [...Object.keys(headers), ...Object.keys(entry), ...command, url.split('?')[1] ?? ''].some(
    (text) => CREDENTIAL.test(text) || /^--(?:bearer-env|cert)/.test(text),
  );

export const mcpServers: Checker = function* ({ servers, home }) {
  const advice = 'Mend or remove the entry. "checkrein scan mcp" tells more.';
  for (const server of servers) {
    const { url, entry } = server;
    if (entry.disabled === true || entry.enabled === false) continue;
    for (const { id, severity, message, location, excerpt } of scanMcpConfig(server, home))
      if (severity !== 'low') yield { id, severity, message, advice, location, excerpt };
    if (!url || isLoopback(url) || namesCredential(server)) continue;
    yield {
      id: 'no-authentication',
      // The host may hold an OAuth token, which needs TLS.
      severity: /^http:/i.test(url) ? 'medium' : 'low',
      message: 'The config names no credential for this remote server.',
      advice: 'Give it a token, unless it signs you in with OAuth or is meant to be public.',
      location: server.locate(url),
    };
  }
};
