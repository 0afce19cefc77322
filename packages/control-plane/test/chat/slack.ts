import { random, type Saying, type Shown, StandIn } from './stand-in.ts';

const refusal = (error: string) => [200, { ok: false, error }] as [number, object];

export class Slack extends StandIn {
  readonly kind = 'slack';
  readonly credentials = { bot_token: `xoxb-${random()}`, app_token: `xapp-${random()}` };
  readonly ids = { direct: 'D01', group: 'C01', ada: 'U011', bo: 'U012', eve: 'U013' };
  /** By envelope id. They are delivered again on the next connection. */
  readonly unacknowledged = new Map<string, object>();
  connections = 0;
  private readonly tickets = new Set<string>();
  private last;
  private serial = 0;

  say(user: string, words: string, saying: Saying = {}): void {
    const { target: thread_ts, chat: channel = this.ids.direct } = saying;
    const ts = this.stamp(this.timeOf(saying));
    const text = words
      .replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;')
      .replaceAll('👍', ':+1::skin-tone-3:')
      .replaceAll('♾️', ':infinity:');
    this.event({
      type: 'message',
      user,
      channel,
      channel_type: channel[0] === 'D' ? 'im' : 'channel',
      text,
      ts,
      thread_ts,
    });
  }

  command(user_id: string, command: string, text: string): void {
    const payload = { command, text, user_id, user_name: 'ada', channel_id: this.ids.direct, trigger_id: random() };
    this.deliver({ type: 'slash_commands', payload });
  }

  press(user: string, { id, chat, buttons }: Shown, button: number): void {
    const actions = [{ type: 'button', value: buttons[button].value, action_ts: this.stamp(this.now()) }];
    const container = { type: 'message', channel_id: chat, message_ts: id };
    this.deliver({ type: 'interactive', payload: { type: 'block_actions', user: { id: user }, container, actions } });
  }

  react(user: string, { id, chat }: Shown, emoji: string): void {
    const item = { type: 'message', channel: chat, ts: id };
    this.event({ type: 'reaction_added', user, reaction: emoji === '👍' ? '+1::skin-tone-2' : '-1', item });
  }

  redeliver(): void {
    this.deliver({ ...this.last, retry_attempt: 1, retry_reason: 'timeout' });
  }

  disconnect(reason: string): void {
    for (const socket of this.sockets.clients) socket.send(JSON.stringify({ type: 'disconnect', reason }));
  }

  private stamp = (time: number) => `${Math.floor(time / 1000)}.${String(++this.serial).padStart(6, '0')}`;

  private event(event: object): void {
    this.deliver({ type: 'events_api', payload: { type: 'event_callback', event_id: `Ev${random()}`, event } });
  }

  private deliver(content: object): void {
    this.last = content;
    const envelope = { ...content, envelope_id: random(), accepts_response_payload: false };
    this.unacknowledged.set(envelope.envelope_id, envelope);
    [...this.sockets.clients][0]?.send(JSON.stringify(envelope));
  }

  protected override opened(socket, { url }): void {
    if (!this.tickets.delete(new URL(url, this.url).searchParams.get('ticket'))) this.violations.push('a used URL');
    this.connections++;
    socket.on('message', (data) => this.unacknowledged.delete(JSON.parse(data).envelope_id));
    for (const sent of [{ type: 'hello', num_connections: 1 }, ...this.unacknowledged.values()])
      socket.send(JSON.stringify(sent));
  }

  protected answer({ url, headers }, body) {
    const opens = url === '/apps.connections.open';
    if (headers.authorization !== `Bearer ${this.credentials[opens ? 'app_token' : 'bot_token']}`)
      return refusal('invalid_auth');
    if (opens) {
      const ticket = random();
      this.tickets.add(ticket);
      return [200, { ok: true, url: `${this.url.replace('http', 'ws')}/link/?ticket=${ticket}` }];
    }
    if (url === '/auth.test') return [200, { ok: true }];
    if (url !== '/chat.postMessage' && url !== '/chat.update') return refusal('unknown_method');
    const failure = this.nextFailure();
    if (failure === 429) return [429, { ok: false, error: 'ratelimited' }, { 'retry-after': '1' }];
    if (!body.ts && (body.unfurl_links !== false || body.unfurl_media !== false)) this.violations.push('it unfurls');
    return failure ? [500, ''] : this.write(body);
  }

  private write({ channel, ts = this.stamp(this.now()), text, blocks }) {
    const of = (type: string) => blocks.filter((block) => block.type === type).flatMap(({ elements }) => elements);
    const leaves = of('rich_text').flatMap(({ elements }) => elements);
    const keys = of('actions');
    const isInvalid =
      blocks.length > 50 ||
      text.length > 4000 ||
      leaves.some((leaf) => !leaf.text || leaf.text.length > 3000) ||
      keys.some((key) => key.text.text.length > 75 || key.value.length > 2000) ||
      new Set(keys.map(({ action_id }) => action_id)).size < keys.length;
    if (isInvalid) this.violations.push('invalid_blocks');
    if (isInvalid) return refusal('invalid_blocks');
    const marked = [
      ...blocks.filter(({ type }) => type === 'section'),
      ...leaves.filter(({ type }) => type !== 'text'),
    ];
    this.keep({
      id: ts,
      chat: channel,
      text: leaves.map((leaf) => leaf.text).join('\n'),
      live: text + JSON.stringify(marked),
      buttons: keys.map((key) => ({ label: key.text.text, value: key.value })),
    });
    return [200, { ok: true, channel, ts }];
  }
}
