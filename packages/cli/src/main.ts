import { runCli } from './run-cli.ts';
import { start } from './start.ts';

void start(runCli);
