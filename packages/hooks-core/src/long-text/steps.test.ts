import { expect, it, vi } from 'vitest';
import { finish, once } from './steps.ts';

it('lets a second caller finish the work that a first began', () => {
  const begin = vi.fn(function* () {
    yield;
    yield;
    return 'done';
  });
  const work = once(begin);
  const first = work();
  first.next();
  expect([finish(work()), finish(first), finish(work())]).toEqual(['done', 'done', 'done']);
  expect(begin).toHaveBeenCalledOnce();
});

it('gives each caller the error of work that fails', () => {
  const work = once(function* () {
    yield;
    throw new Error('no table');
  });
  expect(() => finish(work())).toThrow('no table');
  expect(() => finish(work())).toThrow('no table');
});
