import { Command, Option } from 'clipanion';
import { ScanCommand } from './scan-command.ts';

export class ScanMcpCommand extends ScanCommand {
  static override paths = [['scan', 'mcp']];
  static override usage = Command.Usage({
    description: "scan the hosts' MCP configs for threats",
    details: 'Exits with 77 on a high or critical finding. No server is started unless you ask for its tools.',
    examples: [
      ['Scan every host and this project', '$0 scan mcp'],
      ['Scan one file, and the tools of one of its servers', '$0 scan mcp .mcp.json --server files --tools'],
    ],
  });

  servers = Option.Array('--server', [], { description: 'Scan only this server; may be repeated' });
  tools = Option.Boolean('--tools', false, { description: 'Start or contact each server, and scan its tools' });
  offline = Option.Boolean('--offline', false, { description: 'Do not look packages up in OSV' });
  target = Option.String({ name: 'path', required: false });

  protected async scan() {
    const { runScanMcp } = await import('../scan/run-scan-mcp.ts');
    return runScanMcp(this.context, this);
  }
}
