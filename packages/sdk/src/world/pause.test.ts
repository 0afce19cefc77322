import { afterEach, expect, it, vi } from 'vitest';
import { pause } from './pause.ts';

afterEach(() => vi.restoreAllMocks());

it('lets a request of several turns through once a stretch is over, and none before', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(1000);
  await pause();
  const served = vi.fn();
  setImmediate(() => setImmediate(() => setImmediate(served)));
  await pause();
  expect(served).not.toHaveBeenCalled();
  clock.mockReturnValue(1010);
  await pause();
  expect(served).toHaveBeenCalled();
});
