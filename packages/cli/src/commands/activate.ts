import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class ActivateCommand extends Command<Context> {
  static override paths = [['activate']];
  static override usage = Command.Usage({
    description: 'guard the agents on this machine',
    details:
      "Shows the change to each host's config, asks once, installs the hooks, starts the daemon and tests the result.",
    examples: [
      ['Guard every host that is found', '$0 activate'],
      ['Guard Claude Code without a question', '$0 activate --host claude-code --yes'],
      ['Write hooks that a team can commit', '$0 activate --scope project'],
    ],
  });

  hosts = Option.Array('--host', [], { description: 'Guard this host, found or not; may be repeated' });
  scope = Option.String('--scope', 'user', { description: 'Whom to guard: user, project or managed' });
  rollback = Option.Boolean('--rollback', false, { description: 'Go back to the runtime before the last upgrade' });
  offline = Option.Boolean('--offline', { description: 'Make no outbound look-ups; saved until --no-offline' });
  mcpServer = Option.Boolean('--mcp-server', { description: "Register Checkrein's MCP server with the hosts" });
  mcpGateway = Option.Boolean('--mcp-gateway', { description: "Put the hosts' local MCP servers behind the gateway" });
  dryRun = Option.Boolean('--dry-run', false, { description: 'Show the changes and make none' });
  yes = Option.Boolean('-y,--yes', false, { description: 'Do not ask' });
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });

  async execute(): Promise<number> {
    const { runActivate } = await import('../installer/run-activate.ts');
    return runActivate(this.context, this);
  }
}
