import { useMessages } from '../i18n/i18n.ts';
import { useShortcuts } from '../keyboard/shortcuts.ts';
import { messages } from './messages.ts';

function show(card: HTMLElement | null): void {
  card?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: 'nearest' });
}

/** j and k move among the cards that are `open`, and the other keys press the selected card's controls. */
export function useCardKeys(
  cards: { id: string; isOpen: boolean }[],
  selected: string | undefined,
  onMove: () => void,
): void {
  const t = useMessages(messages);
  const at = cards.findIndex(({ id }) => id === selected);

  const move = (ahead: typeof cards) => () => {
    onMove();
    show(document.getElementById(ahead.find(({ isOpen }) => isOpen)?.id ?? ''));
  };
  const press = (keys: string, label: string) => ({
    keys,
    label,
    run() {
      const card = document.getElementById(selected ?? '');
      const { top = 0, bottom = 0 } = card?.getBoundingClientRect() ?? {};
      // Nothing is answered unseen.
      if (bottom <= 0 || top >= innerHeight) return show(card);
      card?.querySelector<HTMLElement>(`[aria-keyshortcuts=${keys}]:enabled`)?.click();
    },
  });
  useShortcuts([
    { keys: 'j', label: t.next, run: move(cards.slice(at + 1)) },
    { keys: 'k', label: t.previous, run: move(at < 0 ? cards : cards.slice(0, at).reverse()) },
    press('a', t.approve),
    press('d', t.deny),
    press('e', t.edit),
    press('w', t.always),
    press('x', t.pick),
  ]);
}
