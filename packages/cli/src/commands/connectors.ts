import { Command, Option } from 'clipanion';
import { ServerCommand } from './server-command.ts';

export class ConnectorsListCommand extends ServerCommand {
  static override paths = [['connectors'], ['connectors', 'list']];
  static override usage = Command.Usage({ description: 'list the MCP clients that were let in through OAuth' });

  async execute(): Promise<void> {
    const { listConnectors } = await import('../access/run-connectors.ts');
    await listConnectors(this.context, this);
  }
}

export class ConnectorsRevokeCommand extends ServerCommand {
  static override paths = [['connectors', 'revoke']];
  static override usage = Command.Usage({ description: "revoke an MCP client's tokens" });

  id = Option.String();

  async execute(): Promise<void> {
    const { revokeConnector } = await import('../access/run-connectors.ts');
    await revokeConnector(this.context, this);
  }
}
