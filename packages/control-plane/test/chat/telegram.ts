import { random, type Saying, type Shown, StandIn } from './stand-in.ts';

const refusal = (status: number, description: string, parameters?: object) =>
  [status, { ok: false, error_code: status, description, parameters }] as [number, object];
const result = (value: unknown) => [200, { ok: true, result: value }] as [number, object];

export class Telegram extends StandIn {
  readonly kind = 'telegram';
  readonly credentials = { bot_token: `4242:${random()}` };
  readonly ids = { direct: '11', group: '-100500', ada: '11', bo: '12', eve: '13' };
  conflicts = 0;
  private updates = [];
  private last;
  private serial = 100;
  private allowed = ['message', 'callback_query'];
  private poll: { end(reply?): void } | undefined;

  override get listeners(): number {
    return this.poll ? 1 : 0;
  }

  say(user: string, text: string, saying: Saying = {}): void {
    const { target, chat = this.ids.direct } = saying;
    const date = Math.floor(this.timeOf(saying) / 1000);
    const reply_to_message = target && { message_id: Number(target), date, chat: this.chat(chat) };
    const message = { message_id: ++this.serial, date, chat: this.chat(chat), text, reply_to_message };
    this.deliver({ message: { ...message, from: this.user(user) } });
  }

  press(user: string, { id, chat, buttons }: Shown, button: number): void {
    const message = { message_id: Number(id), date: 1, chat: this.chat(chat) };
    const data = buttons[button].value;
    this.deliver({ callback_query: { id: random(), from: this.user(user), chat_instance: '1', message, data } });
  }

  react(user: string, { id, chat }: Shown, emoji: string): void {
    const place = { chat: this.chat(chat), message_id: Number(id), date: 1, user: this.user(user) };
    this.deliver({ message_reaction: { ...place, old_reaction: [], new_reaction: [{ type: 'emoji', emoji }] } });
  }

  redeliver(): void {
    this.queue(this.last);
  }

  private chat = (id: string) => ({ id: Number(id), type: id.startsWith('-') ? 'supergroup' : 'private' });
  private user = (id: string) => ({ id: Number(id), is_bot: false, first_name: `User ${id}` });

  private deliver(update: object): void {
    if (!this.allowed.includes(Object.keys(update)[0])) return;
    this.last = { update_id: ++this.serial, ...update };
    this.queue(this.last);
  }

  private queue(update: object): void {
    this.updates.push({ update, wasSent: false });
    this.poll?.end();
  }

  protected async answer({ url }, body, response) {
    const [, bot, method] = url.split('/');
    if (bot !== `bot${this.credentials.bot_token}`) return refusal(401, 'Unauthorized');
    if (method === 'getMe') return result({ id: 4242, is_bot: true, first_name: 'Guard', username: 'guard_bot' });
    if (method === 'getUpdates') return this.getUpdates(body, response);
    if (method === 'answerCallbackQuery' || method === 'deleteWebhook') return result(true);
    if (method !== 'sendMessage' && method !== 'editMessageText') return refusal(404, 'Not Found');
    const failure = this.nextFailure();
    if (failure === 429) return refusal(429, 'Too Many Requests: retry after 1', { retry_after: 1 });
    return failure ? [502, '<html>Bad Gateway</html>'] : this.write(body);
  }

  private async getUpdates({ offset = 0, timeout = 0, allowed_updates }, response) {
    this.allowed = allowed_updates ?? this.allowed;
    this.updates = this.updates.filter(({ update, wasSent }) => !wasSent || update.update_id >= offset);
    if (this.poll) this.conflicts++;
    this.poll?.end(refusal(409, 'Conflict: terminated by other getUpdates request'));
    if (timeout > 0 && this.updates.length === 0) {
      const refused = await new Promise((resolve) => {
        const end = (reply?: unknown) => {
          if (this.poll?.end === end) this.poll = undefined;
          resolve(reply);
        };
        this.poll = { end };
        response.on('close', () => end(result([])));
      });
      if (refused) return refused;
    }
    return result(this.updates.map((queued) => Object.assign(queued, { wasSent: true }).update));
  }

  private write({ chat_id, message_id = ++this.serial, text, entities = [], parse_mode, reply_markup }) {
    const keys = reply_markup?.inline_keyboard.flat() ?? [];
    const fault =
      (!text.trim() && 'message text is empty') ||
      (text.length > 4096 && 'message is too long') ||
      (!text.isWellFormed() && 'text must be encoded in UTF-8') ||
      (entities.some(({ offset, length }) => offset + length > text.length) && "can't parse entities") ||
      (keys.some(({ callback_data }) => Buffer.byteLength(callback_data) > 64) && 'BUTTON_DATA_INVALID');
    if (fault) this.violations.push(fault);
    if (fault) return refusal(400, `Bad Request: ${fault}`);
    const isCode = (at: number) =>
      !parse_mode &&
      entities.some(({ type, offset, length }) => /pre|code/.test(type) && at >= offset && at < offset + length);
    const live = text.replace(/./gs, (unit, at) => (isCode(at) ? '' : unit));
    const buttons = keys.map(({ text: label, callback_data: value }) => ({ label, value }));
    this.keep({ id: String(message_id), chat: String(chat_id), text, live, buttons });
    return result({ message_id, date: Math.floor(this.now() / 1000), chat: this.chat(String(chat_id)), text });
  }
}
