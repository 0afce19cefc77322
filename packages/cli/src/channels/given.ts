import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { AlertKind, ChannelChange, ChannelCredentials, ChannelUser } from '@checkrein/sdk/wire';
import type { Context } from '../context.ts';
import { hasTerminal } from '../installer/confirm.ts';
import type { Guide } from './guides.ts';

export interface SettingFlags {
  json: boolean;
  name?: string;
  chat?: string;
  user?: string[];
  language?: string;
  alerts?: string;
  enabled?: boolean;
}

function userOf(flag: string): ChannelUser {
  const [id = '', ...name] = flag.split('=');
  return { id, name: name.join('=') || undefined };
}

/** The server checks the values, and names the one that is wrong. */
export function settingsOf({ name, chat, user, language, alerts, enabled }: SettingFlags): ChannelChange {
  const kinds = alerts?.split(/[\s,]+/).filter((kind) => kind && kind !== 'none') as AlertKind[] | undefined;
  return { name, chat, users: user?.map(userOf), language: language as 'en' | undefined, alerts: kinds, enabled };
}

/** Asks each question on stderr. With `hidden`, the terminal does not show what is typed. */
export async function ask({ stdin, stderr }: Context, questions: string[], hidden = false): Promise<string[]> {
  const reader = createInterface({ input: stdin, terminal: hidden });
  const lines = reader[Symbol.asyncIterator]();
  const answers = [];
  try {
    for (const question of questions) {
      stderr.write(`${question}${hidden ? ' (not shown)' : ''}: `);
      const { value, done } = await lines.next();
      if (hidden) stderr.write('\n');
      if (done) throw new Error('Nothing was changed.');
      answers.push(String(value).trim());
    }
  } finally {
    reader.close();
  }
  return answers;
}

export async function readCredentials(context: Context, { questions }: Guide): Promise<ChannelCredentials> {
  const [names, labels] = [Object.keys(questions), Object.values(questions)];
  if (names.length === 0) return {};
  const values = hasTerminal(context)
    ? await ask(context, labels, true)
    : ((await text(context.stdin)).match(/\S+/g) ?? []);
  if (!values.some(Boolean) || values.length > names.length)
    throw new Error(`Give these on stdin, one a line and nothing else: ${labels.join(', ')}.`);
  return Object.fromEntries(values.flatMap((value, place) => (value ? [[names[place], value]] : [])));
}
