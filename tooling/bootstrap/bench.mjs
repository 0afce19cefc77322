// `npm run bench [-- NAME...]`: builds, then runs the benchmarks.
import { installDependencies, pnpm } from './workspace.mjs';

installDependencies();
pnpm(['--silent', 'build']);
pnpm(['exec', 'tsx', 'tooling/bench/main.ts', ...process.argv.slice(2)]);
