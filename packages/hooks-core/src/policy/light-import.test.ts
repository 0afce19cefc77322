import { expect, it, vi } from 'vitest';

vi.mock('zod', () => Promise.reject(new Error('zod was loaded')));
vi.mock('yaml', () => Promise.reject(new Error('yaml was loaded')));

it('judging loads neither zod nor yaml, which only the policy parser needs', async () => {
  const { checkShell } = await import('../index.ts');
  expect(checkShell('ls', { cwd: '/h/p', home: '/h' }).decision).toBe('allow');
  await expect(import('./index.ts')).rejects.toThrow();
});
