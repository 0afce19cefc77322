// `npm run fuzz [-- --seconds N --seed N TARGET...]`
import { installDependencies, pnpm } from './workspace.mjs';

installDependencies();
pnpm(['exec', 'tsx', 'tooling/fuzz/main.ts', ...process.argv.slice(2)]);
