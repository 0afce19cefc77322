// `npm start -- ARGS`: runs the command from this checkout, in the folder that npm was called from.
import { pathToFileURL } from 'node:url';
import { buildRuntime, CLI, installDependencies } from './workspace.mjs';

installDependencies();
buildRuntime();
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(CLI).href);
