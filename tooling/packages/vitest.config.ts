import { defineConfig } from 'vitest/config';

const TEN_MINUTES = 600_000;

export default defineConfig({
  test: { include: ['tooling/packages/*.check.ts'], testTimeout: TEN_MINUTES, hookTimeout: TEN_MINUTES },
});
