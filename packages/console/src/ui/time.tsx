import { useEffect, useReducer } from 'react';
import { useFormats } from '../i18n/formats.ts';

const TICK_MS = 20_000;

/** Such as "5m ago" or "in 2h", kept current. Its tooltip has the exact time. */
export function RelativeTime({ at }: { at: string }) {
  const { relative, moment } = useFormats();
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <time dateTime={at} title={moment(at)}>
      {relative(at, Date.now())}
    </time>
  );
}
