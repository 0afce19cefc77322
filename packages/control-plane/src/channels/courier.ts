import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '../daemon/log.ts';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type Channel, storedChannel } from './channel-table.ts';
import { Conversation, Strangers } from './conversation.ts';
import { openService } from './credentials.ts';
import { Delivery } from './delivery.ts';
import { faultOf, noteFault } from './faults.ts';
import { takesAnswers } from './kinds.ts';
import { type Incoming, type Service, ServiceError } from './services/service.ts';

const FIRST_RETRY_MS = 500;
const MAX_RETRY_MS = MINUTE_MS;
/** A connection that lasted this long was sound, and its end starts the waits afresh. */
const SOUND_MS = 30 * SECOND_MS;
const MAX_UNHANDLED = 500;

/** Keeps one channel connected and its messages delivered, until it is stopped. */
export class Courier {
  private readonly end = new AbortController();
  private readonly strangers = new Strangers();
  private readonly running: Promise<unknown>;
  private service: Service | undefined;
  private isDue = true;
  private rouse = () => {};
  private handling: Promise<void> = Promise.resolve();
  private unhandled = 0;

  constructor(
    private readonly workspace: Workspace,
    readonly channel: Pick<Channel, 'id' | 'kind' | 'connection'>,
  ) {
    this.running = Promise.all([this.deliver(), takesAnswers(channel.kind) && this.listen()]);
  }

  /** Something may have to be sent. */
  wake(): void {
    this.isDue = true;
    this.rouse();
  }

  async stop(): Promise<void> {
    this.end.abort();
    this.rouse();
    await this.running;
    await this.handling;
  }

  private async current(): Promise<{ channel: Channel; service: Service }> {
    const channel = await storedChannel(this.workspace.store, this.channel.id);
    if (!channel?.enabled) throw new ServiceError('it is turned off');
    this.service ??= await openService(this.workspace, channel, this.end.signal);
    return { channel, service: this.service };
  }

  private async pause(failures: number, error?: unknown): Promise<void> {
    const asked = error instanceof ServiceError ? error.advice.retryAfterMs : undefined;
    const wait = asked ? Math.min(asked, HOUR_MS) : Math.min(FIRST_RETRY_MS * 2 ** failures, MAX_RETRY_MS);
    await sleep(wait, undefined, { signal: this.end.signal }).catch(() => {});
  }

  private async deliver(): Promise<void> {
    const { signal } = this.end;
    for (let failures = 0; !signal.aborted; ) {
      if (!this.isDue) {
        await new Promise<void>((resolve) => {
          this.rouse = resolve;
        });
        continue;
      }
      this.isDue = false;
      try {
        const { channel, service } = await this.current();
        if (await new Delivery(this.workspace, channel, service, signal).run()) this.isDue = true;
        failures = 0;
      } catch (error) {
        this.isDue = true;
        const isRateLimit = error instanceof ServiceError && error.advice.retryAfterMs;
        if (!isRateLimit) await this.note('send_fault', faultOf(error));
        await this.pause(failures++, error);
      }
    }
  }

  private async listen(): Promise<void> {
    for (let failures = 0; !this.end.signal.aborted; ) {
      const startedAt = performance.now();
      let noting: Promise<void> | undefined;
      const connected = () => {
        noting ??= this.note('listen_fault', null);
      };
      const error = await this.current()
        .then(({ service }) => service.listen?.({ connected, heard: (incoming) => this.hear(incoming) }))
        .catch((cause: unknown) => cause);
      await noting;
      if (error) await this.note('listen_fault', faultOf(error));
      if (performance.now() - startedAt > SOUND_MS) failures = 0;
      await this.pause(failures++, error);
    }
  }

  private async note(side: 'send_fault' | 'listen_fault', fault: string | null): Promise<void> {
    if (!this.end.signal.aborted) await noteFault(this.workspace, this.channel.id, side, fault).catch(log);
  }

  /** One at a time, in the order in which they came. */
  private async hear(incoming: Incoming): Promise<void> {
    if (this.unhandled === MAX_UNHANDLED) return;
    this.unhandled++;
    this.handling = this.handling
      .then(() => this.current())
      .then(({ channel }) => new Conversation(this.workspace, channel, incoming, this.strangers).take())
      .catch(log)
      .finally(() => {
        this.unhandled--;
        this.wake();
      });
    return this.handling;
  }
}
