import { useMemo } from 'react';
import { setting } from '../shell/setting.ts';

export type Language = 'en' | 'zh';
export type Translated<Text = string> = Record<Language, Text>;
type Catalog = Record<string, Translated<unknown>>;
export type Texts<Messages extends Catalog> = { [Name in keyof Messages]: Messages[Name]['en'] };

export const language = setting<Language>('language', navigator.language.startsWith('zh') ? 'zh' : 'en');

/** A message is a string, or a function of its values. It does not compile unless both languages have its type. */
export const defineMessages = <Messages extends Catalog>(
  messages: Messages & { [Name in keyof Messages]: { zh: Messages[Name]['en'] } },
): Messages => messages;

export function useMessages<Messages extends Catalog>(messages: Messages): Texts<Messages> {
  const chosen = language.useValue();
  return useMemo(
    () => Object.fromEntries(Object.entries(messages).map(([name, text]) => [name, text[chosen]])) as Texts<Messages>,
    [messages, chosen],
  );
}

/** `counted(2, 'call')` is `2 calls`. For English messages. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
