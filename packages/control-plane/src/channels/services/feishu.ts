import { MINUTE_MS, SECOND_MS } from '../../storage/times.ts';
import type { Card } from '../card.ts';
import { partJoiner, pingFrame, readFrame, receiptFor } from './feishu-frames.ts';
import { type Access, exchange, type Incoming, type Service, ServiceError, waitOf } from './service.ts';
import { holdSocket } from './socket.ts';

interface Reply {
  code: number;
  msg: string;
  tenant_access_token: string;
  expire: number;
  data: { message_id?: string; create_time?: string; URL?: string; ClientConfig?: { PingInterval?: number } };
}

interface FeishuEvent {
  header?: { event_id: string; event_type: string };
  event?: {
    sender?: { sender_id?: { open_id?: string }; sender_type: string };
    message?: Record<'message_id' | 'chat_id' | 'chat_type' | 'message_type' | 'content' | 'create_time', string> & {
      parent_id?: string;
    };
    operator?: { open_id?: string };
    action?: { value?: { answer?: string } };
    context?: { open_message_id?: string; open_chat_id?: string };
    message_id?: string;
    user_id?: { open_id?: string };
    reaction_type?: { emoji_type: string };
  };
}

const STALE_TOKEN = [99991661, 99991663, 99991664];
/** Recalled, too large, too old to update, refused for its content, an invalid card, or deleted. */
const MESSAGE_FAULTS = [230011, 230025, 230031, 230022, 230028, 230099, 230110];
const TOO_FAST = 230020;
const COLOURS = { waiting: 'orange', allowed: 'green', refused: 'grey' };
const STYLES = { allow: 'primary', deny: 'danger', always: 'default' };
const REACTIONS = new Map(Object.entries({ THUMBSUP: '👍', THUMBSDOWN: '👎' }));

const isAboutMessage = (code: number) => Math.floor(code / 1000) === 230 && code !== TOO_FAST;

/** `plain_text` is never read as markup. Only a card that is shared can be updated. */
function contentOf({ title, tone, act, details = [], notes = [], buttons = [] }: Card): string {
  const plain = (content: string) => ({ tag: 'plain_text', content });
  const actions = buttons.map(({ label, choice, value }) => ({
    tag: 'button',
    text: plain(label),
    type: STYLES[choice],
    value: { answer: value },
  }));
  const texts = [act, details.join('\n'), notes.join('\n')].flatMap((text) =>
    text ? [{ tag: 'hr' }, { tag: 'div', text: plain(text) }] : [],
  );
  const config = { update_multi: true, enable_forward: false };
  // A header shows one line, and a card needs a body.
  if (texts.length === 0) return JSON.stringify({ config, elements: [{ tag: 'div', text: plain(title) }] });
  return JSON.stringify({
    config,
    header: { title: plain(title), template: tone ? COLOURS[tone] : 'blue' },
    elements: [...texts.slice(1), ...(actions.length > 0 ? [{ tag: 'action', actions }] : [])],
  });
}

function incomingOf({ header, event = {} }: FeishuEvent): Incoming | undefined {
  const { message, sender, operator, context } = event;
  if (header?.event_type === 'card.action.trigger' && operator?.open_id) {
    const place = { chat: context?.open_chat_id, target: context?.open_message_id, thread: context?.open_message_id };
    const text = event.action?.value?.answer ?? '';
    return { id: header.event_id, via: 'button', ...place, user: { id: operator.open_id }, text };
  }
  if (header?.event_type === 'im.message.reaction.created_v1' && event.user_id?.open_id) {
    const text = REACTIONS.get(event.reaction_type?.emoji_type.toUpperCase() ?? '') ?? '';
    const place = { target: event.message_id, thread: event.message_id };
    return { id: header.event_id, via: 'reaction', ...place, user: { id: event.user_id.open_id }, text };
  }
  const user = sender?.sender_type === 'user' && sender.sender_id?.open_id;
  if (header?.event_type !== 'im.message.receive_v1' || message?.message_type !== 'text' || !user) return undefined;
  return {
    // A message that is delivered again may have a new event id.
    id: message.message_id,
    via: 'text',
    chat: message.chat_id,
    isDirect: message.chat_type === 'p2p',
    user: { id: user },
    text: String(JSON.parse(message.content).text)
      .replace(/@_user_\d+/g, '')
      .replace(/\[(?:赞|ThumbsUp|Like)\]/gi, '👍')
      .replace(/\[(?:踩|ThumbsDown)\]/gi, '👎'),
    at: Number(message.create_time),
    target: message.parent_id || undefined,
    thread: message.message_id,
  };
}

export function feishu(access: Access): Service {
  const { app_id, app_secret } = access.credentials;
  let token: { value?: string; until: number } | undefined;

  async function call(method: string, path: string, params: object, headers = {}): Promise<Partial<Reply>> {
    const reply = await exchange<Reply>(access, { method, url: access.apiUrl + path, headers }, params);
    const { code = reply.status, msg } = reply.body;
    if (code === 0) return reply.body;
    if (STALE_TOKEN.includes(code)) token = undefined;
    throw new ServiceError(`Feishu answered ${code}${msg ? `: ${msg}` : ''}`, {
      retryAfterMs: waitOf(reply.headers['x-ogw-ratelimit-reset']),
      // Whatever keeps one card from being updated must not hold up the next request.
      isFinal: MESSAGE_FAULTS.includes(code) || (method === 'PATCH' && isAboutMessage(code)),
    });
  }

  async function signIn() {
    const given = await call('POST', '/open-apis/auth/v3/tenant_access_token/internal', { app_id, app_secret });
    return { value: given.tenant_access_token, until: Date.now() + (waitOf(given.expire) ?? 0) - 5 * MINUTE_MS };
  }

  async function asApp(method: string, path: string, params: object) {
    if (!token || token.until < Date.now()) token = await signIn();
    return call(method, `/open-apis/im/v1/messages${path}`, params, { authorization: `Bearer ${token.value}` });
  }

  return {
    async send(card, { chat, key }) {
      const message = { msg_type: 'interactive', content: contentOf(card), uuid: key };
      const { data } = await asApp('POST', '?receive_id_type=chat_id', { ...message, receive_id: chat });
      return { id: data?.message_id ?? '', at: Number(data?.create_time) };
    },
    replace: (id, card) => asApp('PATCH', `/${encodeURIComponent(id)}`, { content: contentOf(card) }),
    signIn,
    async listen({ connected, heard }) {
      const { data } = await call('POST', '/callback/ws/endpoint', { AppID: app_id, AppSecret: app_secret });
      const url = data?.URL ?? '';
      const ping = pingFrame(Number(new URL(url).searchParams.get('service_id')));
      const joined = partJoiner();
      let pinging: NodeJS.Timeout | undefined;
      await holdSocket(access, url, {
        opened(socket) {
          socket.send(ping);
          pinging = setInterval(() => socket.send(ping), waitOf(data?.ClientConfig?.PingInterval) ?? 120 * SECOND_MS);
          connected();
        },
        received(bytes, socket) {
          const frame = readFrame(bytes);
          const text = frame.headers.get('type') === 'event' && joined(frame);
          if (!text) return;
          // A card that is updated before this receipt falls back to what it was.
          socket.send(receiptFor(frame));
          const incoming = incomingOf(JSON.parse(text));
          if (incoming) void heard(incoming);
        },
      }).finally(() => clearInterval(pinging));
    },
  };
}
