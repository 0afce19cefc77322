// A card must never slide under the pointer. New cards join the end, and one that is settled keeps its place
// until nobody can be aiming at the list.
import { useEffect, useRef, useState } from 'react';

const LINGER_MS = 3000;
const LOOK_MS = 250;
/** After cards have moved, a click that was meant for the old layout may still be on its way. */
const SETTLE_MS = 400;

export interface Place<Item> {
  item: Item;
  /** When it left the server's list. */
  goneAt?: number;
}

function merged<Item extends { id: string }>(places: Place<Item>[], items: readonly Item[]): Place<Item>[] {
  const present = new Map(items.map((item) => [item.id, item]));
  const kept = places.map(({ item, goneAt }) => {
    const current = present.get(item.id);
    present.delete(item.id);
    // What a person is reading stays as it was first shown.
    return { item, goneAt: current ? undefined : (goneAt ?? Date.now()) };
  });
  return [...kept, ...[...present.values()].map((item) => ({ item }))];
}

/** `items` must keep its identity while it is unchanged. */
export function useSteadyList<Item extends { id: string }>(items: readonly Item[]) {
  const [state, setState] = useState(() => ({ items, places: merged<Item>([], items) }));
  if (state.items !== items) setState({ items, places: merged(state.places, items) });
  const [isSettling, setSettling] = useState(false);
  const isAiming = useRef(false);
  const { places } = state;

  useEffect(() => {
    if (!places.some(({ goneAt }) => goneAt)) return;
    const timer = setInterval(() => {
      const isStale = ({ goneAt = Infinity }: Place<Item>) => Date.now() - goneAt > LINGER_MS;
      const isHeld = (isAiming.current && places.some(({ goneAt }) => !goneAt)) || document.querySelector('.dialog');
      if (isHeld || document.hidden || !places.some(isStale)) return;
      setState((now) => ({ ...now, places: now.places.filter((place) => !isStale(place)) }));
      setSettling(true);
      setTimeout(() => setSettling(false), SETTLE_MS);
    }, LOOK_MS);
    return () => clearInterval(timer);
  }, [places]);

  const aim = (isAt: boolean) => () => {
    isAiming.current = isAt;
  };
  return {
    places,
    /** For when the keyboard takes over from a pointer that rests on the list. */
    release: aim(false),
    listProps: { onPointerMove: aim(true), onPointerLeave: aim(false), 'data-settling': isSettling },
  };
}
