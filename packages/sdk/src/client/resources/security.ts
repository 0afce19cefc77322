import type { AlertList, AlertQuery, AlertRecord } from '../../wire/alerts.ts';
import type {
  GatewayDecision,
  GatewayServerList,
  HealthReport,
  RateLimitList,
  SecurityStatistics,
} from '../../wire/security.ts';
import type { TextScanReport, TextScanRequest } from '../../wire/text-scan.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

/** What the console's Security page shows. Each method but `scanText` needs an admin key. */
export class Security extends Resource {
  /** Looks for prompt injection. */
  scanText(params: TextScanRequest, options?: RequestOptions): Promise<TextScanReport> {
    return this.transport.post(
      '/api/security/prompt-injection',
      this.identity.named(this.identity.inSession(params)),
      options,
    );
  }

  /** Runs the checks now. */
  health(options?: RequestOptions): Promise<HealthReport> {
    return this.transport.get('/api/security/health', undefined, options);
  }

  statistics(options?: RequestOptions): Promise<SecurityStatistics> {
    return this.transport.get('/api/security/statistics', undefined, options);
  }

  rateLimits(options?: RequestOptions): Promise<RateLimitList> {
    return this.transport.get('/api/security/rate-limits', undefined, options);
  }

  alerts(query?: AlertQuery, options?: RequestOptions): Promise<AlertList> {
    return this.transport.get('/api/alerts', query, options);
  }

  dismissAlert(id: string, options?: RequestOptions): Promise<AlertRecord> {
    return this.transport.post(`/api/alerts/${encodeURIComponent(id)}/dismiss`, {}, options);
  }

  mcpServers(options?: RequestOptions): Promise<GatewayServerList> {
    return this.transport.get('/api/mcp-servers', undefined, options);
  }

  /** Returns the servers as they then stand. */
  decideOnMcpServer(params: GatewayDecision, options?: RequestOptions): Promise<GatewayServerList> {
    return this.transport.post('/api/mcp-servers/trust', params, options);
  }
}
