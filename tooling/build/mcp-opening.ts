/** What an MCP client sends before it can use a server. */
export const MCP_OPENING = [
  { method: 'initialize', params: { protocolVersion: '', capabilities: {}, clientInfo: { name: '', version: '' } } },
  { method: 'tools/list' },
]
  .map((request, id) => `${JSON.stringify({ jsonrpc: '2.0', id, ...request })}\n`)
  .join('');
