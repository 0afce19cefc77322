import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class McpCommand extends Command<Context> {
  static override paths = [['mcp']];
  static override usage = Command.Usage({
    description: 'serve the governance tools to an MCP client, over stdio',
    details: 'With no URL and key it uses the local daemon.',
    examples: [['Add it to Claude Code', 'claude mcp add checkrein -- $0 mcp']],
  });

  url = Option.String('--url', { description: 'The server, or DASHCLAW_URL' });
  key = Option.String('--key', { description: 'Its API key, or DASHCLAW_API_KEY' });
  agentId = Option.String('--agent-id', { description: "The agent's name, or DASHCLAW_AGENT_ID" });

  async execute(): Promise<void> {
    const { serveStdio } = await import('@checkrein/mcp');
    await serveStdio(this, this.context);
  }
}
