import { useSyncExternalStore } from 'react';

const PREFIX = 'checkrein.';

/** Of all that were ever set. */
export const settingNames = (): string[] =>
  Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));

/** A value in this origin's storage, which every tab follows. */
export function setting<Value extends string>(name: string, fallback: Value) {
  const key = PREFIX + name;
  const get = () => (localStorage.getItem(key) ?? fallback) as Value;
  function subscribe(listener: () => void) {
    addEventListener('storage', listener);
    return () => removeEventListener('storage', listener);
  }
  return {
    get,
    set(value: Value) {
      localStorage.setItem(key, value);
      // The browser tells only the other tabs.
      dispatchEvent(new Event('storage'));
    },
    useValue: () => useSyncExternalStore(subscribe, get),
  };
}
