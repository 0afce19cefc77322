import { SECOND_MS } from '../../storage/times.ts';
import type { Card } from '../card.ts';
import { type Access, exchange, type Incoming, type Service, ServiceError, waitOf } from './service.ts';

const POLL_SECONDS = 25;

interface User {
  id: number;
  is_bot?: boolean;
  first_name?: string;
  username?: string;
}

interface Message {
  message_id: number;
  date: number;
  chat: { id: number; type: string };
  from?: User;
  text?: string;
  reply_to_message?: Message & { forum_topic_created?: object };
  /** Set when someone writes as the group or as a channel. */
  sender_chat?: object;
  forward_origin?: object;
}

interface Update {
  update_id: number;
  message?: Message;
  callback_query?: { id: string; from: User; data?: string; message?: Message };
  message_reaction?: Pick<Message, 'chat' | 'message_id'> & {
    user?: User;
    old_reaction: { emoji?: string }[];
    new_reaction: { emoji?: string }[];
  };
}

interface Reply<Result> {
  ok: boolean;
  result: Result;
  description: string;
  parameters: { retry_after?: number; migrate_to_chat_id?: number };
}

const HINTS: Record<number, string> = {
  401: 'Check the bot token',
  404: 'Check the bot token',
  409: 'A bot serves one program at a time. Give this one a bot of its own',
};

/** With entities in place of a parse mode, no text is markup. In code, Telegram makes no links, mentions or commands. */
function contentOf({ title, act, details = [], notes = [], buttons = [] }: Card) {
  const parts = [
    [title, 'bold'],
    [act, 'pre'],
    [details.join('\n'), 'code'],
    [notes.join('\n'), undefined],
  ];
  let text = '';
  const entities = [];
  for (const [part, type] of parts) {
    if (!part) continue;
    text &&= `${text}\n\n`;
    if (type) entities.push({ type, offset: text.length, length: part.length });
    text += part;
  }
  const row = buttons.map(({ label, value }) => ({ text: label, callback_data: value }));
  const reply_markup = { inline_keyboard: row.length > 0 ? [row] : [] };
  return { text, entities, reply_markup, link_preview_options: { is_disabled: true } };
}

function incomingOf(update: Update, bot: string): Incoming | undefined {
  const { message, callback_query: press, message_reaction: reaction } = update;
  const from = (user: User, { chat }: Pick<Message, 'chat'>) => ({
    id: String(update.update_id),
    chat: String(chat.id),
    isDirect: chat.type === 'private',
    user: { id: String(user.id), name: user.username ?? user.first_name },
  });
  if (press?.message) {
    const target = String(press.message.message_id);
    return { ...from(press.from, press.message), via: 'button', text: press.data ?? '', target, thread: target };
  }
  if (reaction?.user) {
    const added = reaction.new_reaction.find(({ emoji }) => !reaction.old_reaction.some((old) => old.emoji === emoji));
    const target = String(reaction.message_id);
    return { ...from(reaction.user, reaction), via: 'reaction', text: added?.emoji ?? '', target, thread: target };
  }
  if (!message?.from || !message.text || message.from.is_bot || message.sender_chat || message.forward_origin)
    return undefined;
  const [addressed, command = '', addressee = bot] = /^(\/[\w-]+)@(\w+)/.exec(message.text) ?? [''];
  if (addressee.toLowerCase() !== bot.toLowerCase()) return undefined;
  // In a forum, every message replies to the one that opened its topic.
  const answered = message.reply_to_message?.forum_topic_created ? undefined : message.reply_to_message;
  return {
    ...from(message.from, message),
    via: 'text',
    text: command + message.text.slice(addressed.length),
    at: message.date * SECOND_MS,
    target: answered && String(answered.message_id),
    thread: String(message.message_id),
  };
}

export function telegram(access: Access): Service {
  let offset: number | undefined;

  async function call<Result>(method: string, params: object, timeoutMs = 15 * SECOND_MS): Promise<Result> {
    const url = `${access.apiUrl}/bot${access.credentials.bot_token}/${method}`;
    const { status, body } = await exchange<Reply<Result>>(access, { url, timeoutMs }, params);
    if (body.ok) return body.result as Result;
    const { retry_after, migrate_to_chat_id: moved } = body.parameters ?? {};
    const said = `Telegram answered ${status}${body.description ? `: ${body.description}` : ''}`;
    const hint = moved ? `The chat's id is now ${moved}` : HINTS[status];
    throw new ServiceError(hint ? `${said}. ${hint}` : said, {
      retryAfterMs: waitOf(retry_after),
      isFinal: status === 400 && !/chat|rights/i.test(said),
    });
  }

  return {
    async send(card, { chat }) {
      const reply_parameters = card.replyTo && { message_id: Number(card.replyTo), allow_sending_without_reply: true };
      const sent = await call<Message>('sendMessage', { chat_id: chat, ...contentOf(card), reply_parameters });
      return { id: String(sent.message_id), at: sent.date * SECOND_MS };
    },
    replace: (id, card, { chat }) =>
      call('editMessageText', { chat_id: chat, message_id: Number(id), ...contentOf(card) }),
    signIn: () => call('getMe', {}),
    async listen({ connected, heard }) {
      const { username = '' } = await call<User>('getMe', {});
      const allowed_updates = ['message', 'callback_query', 'message_reaction'];
      // The first poll returns at once, which shows that the bot is free. A rival ends the next one.
      for (let timeout = 0; ; timeout = POLL_SECONDS) {
        const patience = (timeout + 15) * SECOND_MS;
        const updates = await call<Update[]>('getUpdates', { offset, timeout, allowed_updates }, patience);
        connected();
        // After a week with no update, the next id is a random one.
        offset = undefined;
        for (const update of updates) {
          // It stops the button's spinner, and is refused for an old press.
          const press = update.callback_query;
          if (press) call('answerCallbackQuery', { callback_query_id: press.id }).catch(() => {});
          const incoming = incomingOf(update, username);
          if (incoming) await heard(incoming);
          offset = update.update_id + 1;
        }
      }
    },
  };
}
