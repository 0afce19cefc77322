import { useMessages } from '../i18n/i18n.ts';
import { messages } from '../ui/messages.ts';
import { useShortcuts } from './shortcuts.ts';

function moveBy(step: number): void {
  const links = [...document.querySelectorAll<HTMLElement>('main .row-link')];
  const at = links.indexOf(document.activeElement as HTMLElement);
  links[at < 0 ? 0 : at + step]?.focus();
}

/** j and k move the focus among the page's `row-link`s, and Enter then opens one. */
export function useRowKeys(): void {
  const t = useMessages(messages);
  useShortcuts([
    { keys: 'j', label: t.nextRow, run: () => moveBy(1) },
    { keys: 'k', label: t.previousRow, run: () => moveBy(-1) },
  ]);
}
