// `npm run check:packages`: the checks of the last commit that need the npm registry. Arguments go to vitest.
import { buildRuntime, installDependencies, pnpm } from './workspace.mjs';

installDependencies();
buildRuntime();
pnpm(['exec', 'vitest', 'run', '--config', 'tooling/packages/vitest.config.ts', ...process.argv.slice(2)]);
