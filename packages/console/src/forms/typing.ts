import { useState } from 'react';

const TYPING_MS = 200;

/** Lets a query wait until the typing stops. */
export async function afterTyping(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
  signal.throwIfAborted();
}

const typed = new Map<string, string>();

/** Like `useState`, but the text is still there after a visit to another tab or page. */
export function useTyped(name: string, initial = ''): [string, (text: string) => void] {
  const [text, setText] = useState(typed.get(name) ?? initial);
  return [
    text,
    (text) => {
      typed.set(name, text);
      setText(text);
    },
  ];
}

/** For a field that holds code, which a browser must neither correct nor send to a spelling service. */
export const VERBATIM = {
  className: 'mono',
  spellCheck: false,
  autoCapitalize: 'off',
  autoCorrect: 'off',
  autoComplete: 'off',
} as const;

export const textOf = (form: FormData, name: string): string | undefined =>
  String(form.get(name) ?? '').trim() || undefined;

/** One item a line. An empty text gives nothing. */
export function linesIn(text = ''): string[] | undefined {
  const lines = text.split('\n').flatMap((line) => line.trim() || []);
  return lines.length > 0 ? lines : undefined;
}
