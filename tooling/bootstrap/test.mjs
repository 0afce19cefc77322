// `npm test`: every check of the project. Arguments go to vitest.
import { installDependencies, installHosts, pnpm } from './workspace.mjs';

installDependencies();
if (process.env.CI) installHosts();
for (const script of ['lint', 'types', 'build']) pnpm(['run', script]);
pnpm(['exec', 'vitest', 'run', ...process.argv.slice(2)]);
