import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class TrustMcpCommand extends Command<Context> {
  static override paths = [['trust', 'mcp']];
  static override usage = Command.Usage({
    description: 'trust, reject or force an MCP server or its changed tools',
    details: 'Without a name, lists the servers that the gateway has seen. Each decision goes on the ledger.',
    examples: [
      ['See what is held, and why', '$0 trust mcp files --dry-run'],
      ['Pin its changed tools', '$0 trust mcp files'],
      ['Reject one tool', '$0 trust mcp files --tool move_file --reject'],
    ],
  });

  tool = Option.String('--tool', { description: 'Decide about this tool only' });
  reject = Option.Boolean('--reject', false, { description: 'Refuse it until it is trusted again' });
  force = Option.Boolean('--force', false, { description: 'Trust it in spite of blocking findings' });
  dryRun = Option.Boolean('--dry-run', false, { description: 'Change nothing' });
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
  name = Option.String({ required: false });

  async execute(): Promise<void> {
    const { runTrustMcp } = await import('../gateway/run-trust-mcp.ts');
    await runTrustMcp(this.context, this);
  }
}
