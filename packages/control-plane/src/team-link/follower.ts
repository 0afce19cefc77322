import { dirname, join } from 'node:path';
import type { StateLayout } from '@checkrein/sdk/local';
import { readKey } from '../ledger/writer-key.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { linkStamp, readLink } from './link-file.ts';
import type { RunningLink } from './running-link.ts';
import type { Contact } from './status.ts';

/** Runs a link for as long as the link file is there. Without one, the daemon loads none of its code. */
export class LinkFollower {
  private stamp = '';
  private running: RunningLink | undefined;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly layout: StateLayout,
    private readonly workspace: Workspace,
    private readonly daemonScript: string,
  ) {}

  follow(): Promise<void> {
    const followed = this.turn.then(() => this.look());
    this.turn = followed.catch(() => {});
    return followed;
  }

  async contact(): Promise<Contact> {
    await this.follow();
    return (await this.running?.contact()) ?? {};
  }

  async stop(): Promise<void> {
    await this.turn;
    await this.running?.stop();
  }

  private async look(): Promise<void> {
    const { layout, workspace } = this;
    const stamp = linkStamp(layout.folder);
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    const link = readLink(layout.folder);
    const { running } = this;
    if (JSON.stringify(link) === JSON.stringify(running?.link)) return;
    this.running = undefined;
    await (link?.credential === running?.link.credential ? running?.stop() : running?.leave());
    if (!link) return;
    const { RunningLink } = await import('./running-link.ts');
    const chain = readKey(layout.ledgerKey)?.writer ?? '';
    this.running = new RunningLink(link, {
      workspace,
      chain,
      commandScript: join(dirname(this.daemonScript), 'main.js'),
    });
    await this.running.start();
  }
}
