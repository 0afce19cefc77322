export { isBlocking, lineFinder, type ScanFinding, type ScanLocation, type Severity, worstFirst } from './finding.ts';
export { commandText } from './mcp/config-checks.ts';
export { type LaunchedPackage, launchedPackages, programName } from './mcp/launch.ts';
export { scanMcpConfig } from './mcp/scan-config.ts';
export { type McpTool, scanMcpText, scanMcpTool } from './mcp/scan-tools.ts';
export type { McpServerConfig } from './mcp/server-config.ts';
export { scoreOf } from './score.ts';
