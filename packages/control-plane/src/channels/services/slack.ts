import { SECOND_MS } from '../../storage/times.ts';
import type { Card } from '../card.ts';
import { type Access, exchange, type Incoming, type Service, ServiceError, waitOf } from './service.ts';
import { holdSocket } from './socket.ts';

interface SlackEvent {
  type: string;
  subtype?: string;
  bot_id?: string;
  user?: string;
  channel?: string;
  channel_type?: string;
  text?: string;
  ts?: string;
  thread_ts?: string;
  reaction?: string;
  item?: { channel?: string; ts?: string };
}

type Envelope = { envelope_id?: string; reason?: string } & (
  | { type: 'hello' | 'disconnect' }
  | { type: 'events_api'; payload: { event_id: string; event: SlackEvent } }
  | {
      type: 'slash_commands';
      payload: Record<'trigger_id' | 'command' | 'text' | 'user_id' | 'user_name' | 'channel_id', string>;
    }
  | {
      type: 'interactive';
      payload: {
        user: { id: string; username?: string };
        container?: { channel_id?: string; message_ts?: string };
        actions?: { value?: string; action_ts: string }[];
      };
    }
);

const EMOJI: Record<string, string> = { '+1': '👍', thumbsup: '👍', '-1': '👎', thumbsdown: '👎', infinity: '♾' };
const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };
const STYLES = { allow: 'primary', deny: 'danger', always: undefined };
const MESSAGE_FAULT = /^(?:invalid_blocks|msg_|message_not_found|cant_update_message|edit_window_closed|cannot_reply)/;
const HINTS: Record<string, string> = {
  not_in_channel: 'Invite the app to the channel',
  channel_not_found: 'Check the id of the chat, and invite the app to it',
  invalid_auth: 'Check the tokens',
};

const timeOf = (ts: string | undefined) => Number(ts) * SECOND_MS;

const typed = (text: string) =>
  text
    .replace(/^<@\w+>\s*/, '')
    .replace(/:([\w+-]+):(?::skin-tone-\d:)?/g, (code, name) => (Object.hasOwn(EMOJI, name) && EMOJI[name]) || code)
    .replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity);

/** Rich text is a tree, so nothing in it is read as markup, a link or a mention. */
function contentOf({ title, act, details = [], notes = [], buttons = [] }: Card) {
  const part = (type: string, text: string | undefined, style?: object) =>
    text ? [{ type: 'rich_text', elements: [{ type, elements: [{ type: 'text', text, style }] }] }] : [];
  const elements = buttons.map(({ label, choice, value }) => ({
    type: 'button',
    action_id: choice,
    text: { type: 'plain_text', text: label },
    style: STYLES[choice],
    value,
  }));
  const blocks = [
    ...part('rich_text_section', title, { bold: true }),
    ...part('rich_text_preformatted', act),
    ...part('rich_text_quote', details.join('\n')),
    ...part('rich_text_section', notes.join('\n')),
    ...(elements.length > 0 ? [{ type: 'actions', elements }] : []),
  ];
  const text = title.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return { text, blocks, parse: 'none' };
}

function incomingOfEvent(id: string, event: SlackEvent): Incoming | undefined {
  const { type, user, channel: chat, item, ts, thread_ts } = event;
  if (!user || event.bot_id) return undefined;
  if (type === 'reaction_added' && item?.ts) {
    const text = typed(`:${event.reaction}:`);
    return { id, via: 'reaction', chat: item.channel, user: { id: user }, text, target: item.ts, thread: item.ts };
  }
  if (type !== 'message' || (event.subtype && event.subtype !== 'thread_broadcast')) return undefined;
  const place = { chat, isDirect: event.channel_type === 'im', target: thread_ts, thread: thread_ts };
  return { id, via: 'text', ...place, user: { id: user }, text: typed(event.text ?? ''), at: timeOf(ts) };
}

function incomingOf(envelope: Envelope): Incoming | undefined {
  if (envelope.type === 'events_api') return incomingOfEvent(envelope.payload.event_id, envelope.payload.event);
  if (envelope.type === 'slash_commands') {
    const { trigger_id: id, command, text, user_id, user_name, channel_id: chat } = envelope.payload;
    const user = { id: user_id, name: user_name };
    // Slack gives a command no time, and does not keep one for later.
    return { id, via: 'text', chat, user, text: typed(`${command} ${text}`), at: Date.now() };
  }
  if (envelope.type !== 'interactive') return undefined;
  const { user, container: { channel_id: chat, message_ts: target } = {}, actions: [press] = [] } = envelope.payload;
  if (!press?.value) return undefined;
  const id = `${user.id} ${press.action_ts}`;
  const who = { id: user.id, name: user.username };
  return { id, via: 'button', chat, user: who, text: press.value, target, thread: target };
}

export function slack(access: Access): Service {
  const { bot_token, app_token } = access.credentials;

  async function call(method: string, params: object, token = bot_token) {
    const request = { url: `${access.apiUrl}/${method}`, headers: { authorization: `Bearer ${token}` } };
    type Reply = Record<'ts' | 'url' | 'error' | 'needed', string> & { ok: boolean };
    const { status, headers, body } = await exchange<Reply>(access, request, params);
    if (body.ok) return body;
    const { error = String(status), needed } = body;
    const hint = needed ? `The app needs the scope ${needed}` : HINTS[error];
    throw new ServiceError(`Slack answered ${error}${hint ? `. ${hint}` : ''}`, {
      retryAfterMs: waitOf(headers['retry-after']),
      isFinal: MESSAGE_FAULT.test(error),
    });
  }

  return {
    async send(card, { chat }) {
      const plain = { mrkdwn: false, unfurl_links: false, unfurl_media: false };
      const { ts = '' } = await call('chat.postMessage', {
        channel: chat,
        thread_ts: card.replyTo,
        ...plain,
        ...contentOf(card),
      });
      return { id: ts, at: timeOf(ts) };
    },
    replace: (ts, card, { chat }) => call('chat.update', { channel: chat, ts, ...contentOf(card) }),
    signIn: () => Promise.all([call('auth.test', {}), call('apps.connections.open', {}, app_token)]),
    async listen({ connected, heard }) {
      const { url = '' } = await call('apps.connections.open', {}, app_token);
      let reason: string | undefined;
      await holdSocket(access, url, {
        received(data, socket) {
          const envelope: Envelope = JSON.parse(data.toString());
          // Slack delivers it again unless it hears within three seconds.
          if (envelope.envelope_id) socket.send(JSON.stringify({ envelope_id: envelope.envelope_id }));
          if (envelope.type === 'hello') connected();
          if (envelope.type === 'disconnect') {
            reason = envelope.reason;
            socket.close();
          }
          const incoming = incomingOf(envelope);
          if (incoming) void heard(incoming);
        },
      });
      if (reason === 'link_disabled') throw new ServiceError("Socket Mode is turned off in the app's settings");
    },
  };
}
