import { isBlocking, scanMcpText } from '@checkrein/hooks-core/scanning';
import type { AskAboutServers, GatewayRun } from '@checkrein/sdk/local';
import { ServerError } from './list-tools.ts';
import { causeOf, changedLine, ERROR, type Fields, type Id, lineOf, type Message, type Received } from './messages.ts';
import { type ReplyOptions, refusalResult, screenedReply } from './screened-reply.ts';
import { type CatalogOptions, ToolCatalog } from './tool-catalog.ts';
import { type OpenChannel, Upstream } from './upstream.ts';

export interface RelayOptions extends Omit<CatalogOptions, 'review'> {
  run: GatewayRun;
  open: OpenChannel;
  ask: AskAboutServers;
  /** Writes one line to the client. */
  write(line: string): void;
}

/** Besides a call's, the replies that go on to a model. */
const WITH_CONTENT = new Set(['resources/read', 'tasks/result']);

/** Passes messages both ways as they are. Only tool lists, calls, content and the server's instructions are looked into. */
export class Relay {
  readonly upstream: Upstream;
  private readonly catalog: ToolCatalog;
  /** The calls that wait for a verdict. */
  private readonly judging = new Map<Id, AbortController>();
  private readonly underWay = new Set<Promise<unknown>>();

  constructor(private readonly options: RelayOptions) {
    const { run, open, ask, say } = options;
    this.upstream = new Upstream(run.name, open, { initiated: (received) => this.fromServer(received), said: say });
    this.catalog = new ToolCatalog(this.upstream, { ...options, review: (tools) => ask('review', { run, tools }) });
  }

  fromClient(received: Received): void {
    const { id, method, params } = received.message;
    if (method === 'notifications/cancelled') this.cancel(params?.requestId as Id);
    if (method === undefined || id === undefined) {
      // A call without an id has no reply that could refuse it.
      if (method !== 'tools/call') this.upstream.send(received);
    } else if (method === 'tools/call') this.track(this.call(id, received));
    else if (method === 'tools/list') this.track(this.list(id, params));
    else if (WITH_CONTENT.has(method))
      this.upstream.send(received, (reply) => this.passOn(reply, { input: params }, { isCall: false }));
    else this.upstream.send(received, (reply) => this.options.write(this.withoutBadInstructions(reply)));
  }

  /** Resolves when the calls and lists that have begun are passed on or answered. */
  async settled(): Promise<void> {
    await Promise.all(this.underWay);
  }

  /** Withdraws the calls that wait for a person, so that no approval is spent on them. */
  withdraw(): void {
    for (const call of this.judging.values()) call.abort();
  }

  private cancel(id: Id): void {
    this.judging.get(id)?.abort();
    this.upstream.forget(id);
  }

  private track(work: Promise<unknown>): void {
    const tracked: Promise<unknown> = work
      .catch((error) => this.options.say(causeOf(error)))
      .then(() => this.underWay.delete(tracked));
    this.underWay.add(tracked);
  }

  private reply(message: Message): void {
    this.options.write(lineOf(message));
  }

  private fromServer({ message, line }: Received): void {
    const { write } = this.options;
    if (message.method !== 'notifications/tools/list_changed') write(line);
    else this.track(this.catalog.changed().then((hasMore) => hasMore && write(line)));
  }

  private withoutBadInstructions({ message, line }: Received): string {
    const { instructions, ...result } = message.result ?? {};
    const finding = typeof instructions === 'string' && scanMcpText(instructions, { source: '' }).find(isBlocking);
    if (!finding) return line;
    this.options.say(`The server's instructions are left out, for line ${finding.location.line}: ${finding.message}`);
    return lineOf({ ...message, result });
  }

  private async list(id: Id, params: Fields | undefined): Promise<void> {
    try {
      this.reply({ id, result: await this.catalog.list(params) });
    } catch (error) {
      const message = `Checkrein could not check this server's tools: ${causeOf(error)}`;
      this.reply({ id, error: error instanceof ServerError ? error.error : { code: ERROR.internal, message } });
    }
  }

  private async judge(tool: string, params: Fields, signal: AbortSignal) {
    const { run, ask, isOpen, say } = this.options;
    const hash = await this.catalog.hashOf(tool, params);
    let isHeld = false;
    const onHeld = () => {
      if (!isHeld) say(`A call of ${tool} waits for approval. Answer it with "checkrein approvals".`);
      isHeld = true;
    };
    const call = { run, tool, hash, hidden: !isOpen(tool), input: params.arguments ?? {} };
    const verdict = await ask('call', call, { signal, onHeld });
    if (isHeld && !verdict.refusal && hash !== (await this.catalog.hashOf(tool, params)))
      return { ...verdict, refusal: 'Checkrein denied this: the tool changed while the call waited.' };
    return verdict;
  }

  private async call(id: Id, received: Received): Promise<void> {
    const params = received.message.params ?? {};
    const tool = params.name;
    if (typeof tool !== 'string')
      return this.reply({ id, error: { code: ERROR.invalidParams, message: 'The call names no tool.' } });
    const judging = new AbortController();
    this.judging.set(id, judging);
    const { refusal, warning, callId, input } = await this.judge(tool, params, judging.signal).catch((error) => ({
      refusal: `Checkrein denied this call, as it could not be checked: ${causeOf(error)}`,
      warning: undefined,
      callId: undefined,
      input: undefined,
    }));
    this.judging.delete(id);
    const { run, ask } = this.options;
    const report = (failed: boolean) => callId && this.track(ask('outcome', { run, callId, failed }));
    if (refusal || judging.signal.aborted) report(true);
    if (judging.signal.aborted) return;
    if (refusal) return this.reply({ id, result: refusalResult(refusal) });
    const restored = input === undefined ? undefined : { ...received.message, params: { ...params, arguments: input } };
    const about = { tool, input: params.arguments ?? {} };
    this.upstream.send(
      restored ? { message: restored, line: changedLine(restored, received.line) } : received,
      (reply) => {
        const { result } = reply.message;
        report(!result || result.isError === true);
        this.passOn(reply, about, { isCall: true, warning, outputSchema: this.catalog.outputSchemaOf(tool) });
      },
    );
  }

  private passOn(reply: Received, about: { tool?: string; input: unknown }, options: Omit<ReplyOptions, 'screen'>) {
    const { run, ask, write } = this.options;
    this.track(
      screenedReply(reply, { ...options, screen: (leaves) => ask('screen', { run, ...about, leaves }) }).then(write),
    );
  }
}
