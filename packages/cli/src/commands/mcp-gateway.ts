import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class McpGatewayCommand extends Command<Context> {
  static override paths = [['mcp', 'gateway']];
  static override usage = Command.Usage({
    description: 'stand in front of an MCP server and check its calls',
    details: 'Give this command to an MCP client in place of the server. It speaks MCP on standard input and output.',
    examples: [
      ['A local server', '$0 mcp gateway --name files -- npx -y @modelcontextprotocol/server-filesystem .'],
      ['A remote one', '$0 mcp gateway --name shop --url https://mcp.example.com/mcp --bearer-env SHOP_TOKEN'],
    ],
  });

  name = Option.String('--name', { description: "The server's name in policy and on the ledger" });
  agent = Option.String('--agent', { description: "The agent's id" });
  allowed = Option.Array('--allow-tool', [], { description: 'Offer only tools that match this glob; may be repeated' });
  hidden = Option.Array('--hide-tool', [], { description: 'Keep tools that match this glob from the agent' });
  appends = Option.Boolean('--append-tools', false, { description: 'Show tools that the server adds while it runs' });
  url = Option.String('--url', { description: 'The address of a remote server' });
  sse = Option.Boolean('--sse', { description: 'The server speaks HTTP with SSE, not Streamable HTTP' });
  headers = Option.Array('--header', { description: 'Send this "Name: value"; may be repeated' });
  bearerEnv = Option.String('--bearer-env', { description: 'The variable that holds a bearer token' });
  ca = Option.String('--ca', { description: "A PEM file with the authority of the server's certificate" });
  cert = Option.String('--cert', { description: 'A PEM file with a client certificate' });
  key = Option.String('--key', { description: 'A PEM file with its key' });
  passphraseEnv = Option.String('--passphrase-env', { description: "The variable that holds the key's passphrase" });
  command = Option.Rest({ name: 'server' });

  async execute(): Promise<number> {
    const { runGateway } = await import('../gateway/run-gateway.ts');
    return runGateway(this.context, this);
  }
}
