import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

const load = () => import('../backup/run-backup.ts');

abstract class FolderCommand extends Command<Context> {
  folder = Option.String();
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
}

export class BackupCommand extends FolderCommand {
  static override paths = [['backup']];
  static override usage = Command.Usage({
    description: "copy this machine's ledger, vault, snapshots and keys into a new folder",
    details: 'The daemon may go on running. The copy holds keys, so keep it as private as ~/.checkrein.',
  });

  async execute(): Promise<void> {
    await (await load()).runBackup(this.context, 'machine', this);
  }
}

export class RestoreCommand extends FolderCommand {
  static override paths = [['restore']];
  static override usage = Command.Usage({
    description: 'put a backup in the place of an empty ~/.checkrein',
    details: 'Run "checkrein activate" afterwards.',
  });

  async execute(): Promise<void> {
    await (await load()).runRestore(this.context, 'machine', this);
  }
}

export class ServeBackupCommand extends FolderCommand {
  static override paths = [['serve', 'backup']];
  static override usage = Command.Usage({
    description: "copy the server's database and keys into a new folder",
    details: 'Run it with the home and the variables of "checkrein serve", which may go on running.',
  });

  async execute(): Promise<void> {
    await (await load()).runBackup(this.context, 'server', this);
  }
}

export class ServeRestoreCommand extends FolderCommand {
  static override paths = [['serve', 'restore']];
  static override usage = Command.Usage({
    description: "restore a server's backup into an empty database, or in the place of a stopped server",
    details: `The database is the one in CHECKREIN_DATABASE_URL, or else SQLite.
      Without --replace, it and ~/.checkrein/server must be empty.`,
  });

  replace = Option.Boolean('--replace', false, {
    description: 'Back up the server that is here, take its place, and keep its revocations',
  });

  async execute(): Promise<void> {
    await (await load()).runRestore(this.context, 'server', this);
  }
}

export class ServeMoveCommand extends Command<Context> {
  static override paths = [['serve', 'move']];
  static override usage = Command.Usage({
    description: "move a stopped server's data from SQLite to Postgres",
    details: 'CHECKREIN_DATABASE_URL names an empty database. Everything is copied, or nothing.',
  });

  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });

  async execute(): Promise<void> {
    await (await load()).runMove(this.context, this);
  }
}
