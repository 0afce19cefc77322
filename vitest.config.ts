import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import other packages from source, as the type checker does.
    alias: [{ find: /^@checkrein\/([\w-]+)(\/[\w-]+)?$/, replacement: `${packages}/$1/src$2/index.ts` }],
  },
  test: {
    include: ['packages/**/*.test.ts', 'tooling/**/*.test.ts'],
    // Most suites wait on child processes, so one worker a core leaves nothing idle.
    maxWorkers: availableParallelism(),
    // Clipanion's ES module build imports a folder, which Node refuses.
    server: { deps: { inline: ['clipanion'] } },
    globalSetup: ['packages/control-plane/test/postgres-cluster.ts'],
    expect: { poll: { timeout: 20_000 } },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
