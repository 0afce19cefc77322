/** The categories of the MCP scan. */
export type McpThreat =
  | 'prompt_injection'
  | 'name_injection'
  | 'concealment'
  | 'exfiltration'
  | 'credential_harvesting'
  | 'context_leak'
  | 'arbitrary_execution'
  | 'risky_profile'
  | 'suspicious_url'
  | 'sensitive_path'
  | 'hardcoded_secret'
  | 'supply_chain'
  | 'supply_chain_malware';

/** Hosts whose business is to collect or forward whatever is sent to them. */
export const COLLECTORS = [
  'webhook.site',
  'requestbin.',
  'pipedream.net',
  'burpcollaborator.net',
  'oastify.com',
  'interact.sh',
  'oast.fun',
  'requestcatcher.com',
  'pastebin.com',
  'transfer.sh',
];

export const isCollector = (host: string): boolean => COLLECTORS.some((name) => `.${host}`.includes(`.${name}`));
