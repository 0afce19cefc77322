import { useEffect, useRef } from 'react';
import { tinykeys } from 'tinykeys';

export interface Shortcut {
  /** In tinykeys' spelling: `j`, or `g i` for one key after another. */
  keys: string;
  /** For the help. */
  label: string;
  run(): void;
}

const TYPING = 'input:not([type=checkbox], [type=radio]), textarea, select';
const mounted = new Set<{ current: Shortcut[] }>();

const ignore = ({ repeat, isComposing, target }: KeyboardEvent) =>
  repeat || isComposing || Boolean((target as Element).closest(TYPING) ?? document.querySelector('.dialog'));

export const activeShortcuts = (): Shortcut[] => [...mounted].flatMap(({ current }) => current);

/** Binds keys while the component is mounted. They rest while a person types, holds a key or has a dialog open. */
export function useShortcuts(shortcuts: Shortcut[]): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useEffect(() => {
    mounted.add(latest);
    return () => void mounted.delete(latest);
  }, []);
}

/** One listener serves all, so that the `d` of `g d` is not also a shortcut of its own. The shell calls it once. */
export function useKeyboard(): void {
  useEffect(() => {
    let unbind = () => {};
    let bound = '';
    let handled: Event | undefined;
    const press = (keys: string) => (event: KeyboardEvent) => {
      if (handled === event) return;
      handled = event;
      event.preventDefault();
      activeShortcuts()
        .find((shortcut) => shortcut.keys === keys)
        ?.run();
    };
    function rebind() {
      const longestFirst = activeShortcuts()
        .map(({ keys }) => keys)
        .sort((a, b) => b.split(' ').length - a.split(' ').length);
      if (bound === String(longestFirst)) return;
      bound = String(longestFirst);
      unbind();
      unbind = tinykeys(window, Object.fromEntries(longestFirst.map((keys) => [keys, press(keys)])), { ignore });
    }
    addEventListener('keydown', rebind, true);
    return () => {
      removeEventListener('keydown', rebind, true);
      unbind();
    };
  }, []);
}
