import { PbfReader, PbfWriter } from 'pbf';
import { random, type Saying, type Shown, StandIn } from './stand-in.ts';

const SERVICE = 33554678;
/** Field 2, with a log id that no number holds exactly. */
const LOG_ID = Buffer.from('10f1ffffffffffffff7f', 'hex');
const PART_BYTES = 300;

const refusal = (code: number, msg: string, status = 400) => [status, { code, msg }] as [number, object];

function frame(method: number, headers: object, payload: Uint8Array): Buffer {
  const writer = new PbfWriter();
  writer.writeVarintField(1, 7);
  writer.writeVarintField(3, SERVICE);
  writer.writeVarintField(4, method);
  const header = (pair) => pair.forEach((text, place) => void writer.writeStringField(place + 1, String(text)));
  for (const pair of Object.entries(headers)) writer.writeMessage(5, header, pair);
  writer.writeBytesField(8, payload);
  return Buffer.concat([LOG_ID, writer.finish()]);
}

function read(bytes: Buffer) {
  const reader = new PbfReader(bytes);
  return reader.readFields(
    (field, found) => {
      if (field === 5) found.headers.set(...reader.readMessage((_, pair) => pair.push(reader.readString()), []));
      else found[field] = field < 5 ? reader.readVarint() : reader.readString();
    },
    { headers: new Map() },
  );
}

export class Feishu extends StandIn {
  readonly kind = 'feishu';
  readonly credentials = { app_id: `cli_${random(8)}`, app_secret: random() };
  readonly ids = { direct: 'oc_direct', group: 'oc_group', ada: 'ou_ada', bo: 'ou_bo', eve: 'ou_eve' };
  readonly unacknowledged = new Map<string, Buffer[]>();
  pings = 0;
  /** The tenant token that holds. */
  token = `t-${random()}`;
  private readonly sent = new Map<string, string>();
  private last;

  say(user: string, words: string, saying: Saying = {}): void {
    const { target: parent_id, chat: chat_id = this.ids.direct } = saying;
    const isGroup = chat_id === this.ids.group;
    this.deliver('im.message.receive_v1', {
      sender: { sender_id: { open_id: user }, sender_type: 'user' },
      message: {
        ...{ message_id: `om_${random()}`, parent_id, chat_id, chat_type: isGroup ? 'group' : 'p2p' },
        create_time: String(this.timeOf(saying)),
        message_type: 'text',
        content: JSON.stringify({ text: isGroup ? `@_user_1 ${words}` : words }),
      },
    });
  }

  press(user: string, { id, chat, buttons }: Shown, button: number): void {
    this.deliver('card.action.trigger', {
      operator: { open_id: user },
      action: { tag: 'button', value: buttons[button].value },
      context: { open_message_id: id, open_chat_id: chat },
    });
  }

  react(user: string, { id }: Shown, emoji: string): void {
    const reaction_type = { emoji_type: emoji === '👍' ? 'THUMBSUP' : 'ThumbsDown' };
    const event = { message_id: id, reaction_type, operator_type: 'user', user_id: { open_id: user } };
    this.deliver('im.message.reaction.created_v1', event);
  }

  redeliver(): void {
    this.push(this.last);
  }

  private deliver(event_type: string, event: object): void {
    this.last = { schema: '2.0', header: { event_id: random(), event_type }, event };
    this.push(this.last);
  }

  /** In parts, the last one first. */
  private push(event: object): void {
    const bytes = Buffer.from(JSON.stringify(event));
    const size = Math.max(PART_BYTES, Math.ceil(bytes.length / 4));
    const [message_id, sum] = [random(), Math.ceil(bytes.length / size)];
    const frames = Array.from({ length: sum }, (_, seq) =>
      frame(1, { type: 'event', message_id, sum, seq, trace_id: 't' }, bytes.subarray(seq * size, (seq + 1) * size)),
    ).reverse();
    this.unacknowledged.set(message_id, frames);
    for (const part of frames) [...this.sockets.clients][0]?.send(part);
  }

  protected override opened(socket): void {
    socket.on('message', (bytes) => {
      const { headers, ...fields } = read(bytes);
      if ([1, 2, 4].some((field) => fields[field] === undefined) || fields[3] !== SERVICE)
        this.violations.push('a frame lacks a required field');
      if (headers.get('type') === 'ping') {
        this.pings++;
        return socket.send(frame(0, { type: 'pong' }, Buffer.from('{"PingInterval":90}')));
      }
      if (!bytes.includes(LOG_ID) || JSON.parse(fields[8]).code !== 200) this.violations.push('a wrong receipt');
      this.unacknowledged.delete(headers.get('message_id'));
    });
    for (const part of [...this.unacknowledged.values()].flat()) socket.send(part);
  }

  protected answer({ method, url, headers }, body) {
    const { app_id, app_secret } = this.credentials;
    if (url === '/callback/ws/endpoint') {
      if (body.AppID !== app_id || body.AppSecret !== app_secret) return refusal(514, 'auth failed', 200);
      const ClientConfig = { PingInterval: 90, ReconnectCount: -1, ReconnectInterval: 90, ReconnectNonce: 25 };
      const address = `${this.url.replace('http', 'ws')}/ws/v2?fpid=1&device_id=1&service_id=${SERVICE}`;
      return [200, { code: 0, data: { URL: address, ClientConfig } }];
    }
    if (url === '/open-apis/auth/v3/tenant_access_token/internal') {
      if (body.app_id !== app_id || body.app_secret !== app_secret) return refusal(10014, 'app secret invalid', 200);
      return [200, { code: 0, tenant_access_token: this.token, expire: 7200 }];
    }
    if (headers.authorization !== `Bearer ${this.token}`) return refusal(99991663, 'Invalid access token');
    const failure = this.nextFailure();
    if (failure === 429) return [...refusal(99991400, 'frequency limit', 429), { 'x-ogw-ratelimit-reset': '1' }];
    if (failure) return [500, ''];
    const earlier = this.shown.find(({ id }) => method === 'PATCH' && url === `/open-apis/im/v1/messages/${id}`);
    if (earlier) return this.write(earlier.id, earlier.chat, body.content);
    if (url !== '/open-apis/im/v1/messages?receive_id_type=chat_id') return [404, '404 page not found'];
    if (body.uuid?.length > 50) this.violations.push('the uuid is too long');
    if (!this.sent.has(body.uuid)) this.sent.set(body.uuid, `om_${random()}`);
    return this.write(this.sent.get(body.uuid), body.receive_id, body.content);
  }

  private write(id: string, chat: string, content: string) {
    const { config, header, elements } = JSON.parse(content);
    const isInvalid = Buffer.byteLength(JSON.stringify(content)) > 30_000 || !config.update_multi || !elements.length;
    if (isInvalid) this.violations.push('an invalid card');
    if (isInvalid) return refusal(230099, 'Failed to create card content');
    const texts = [header?.title, ...elements.map(({ text }) => text)].filter(Boolean);
    const joined = (some) => some.map((text) => text.content).join('\n');
    const buttons = elements.flatMap(({ actions = [] }) =>
      actions.map(({ text, value }) => ({ label: text.content, value })),
    );
    this.keep({
      id,
      chat,
      text: joined(texts),
      live: joined(texts.filter(({ tag }) => tag !== 'plain_text')),
      buttons,
    });
    return [200, { code: 0, data: { message_id: id, create_time: String(this.now()) } }];
  }
}
