// Builds the command when npm packs the root package or installs it from git.
import { buildRuntime, installDependencies } from './workspace.mjs';

const { npm_config_user_agent: agent = '', npm_lifecycle_event: event } = process.env;

// pnpm runs `prepare` after every install of a developer, and `prepack` when it needs the command.
if (event !== 'prepare' || !agent.startsWith('pnpm')) {
  installDependencies();
  buildRuntime();
}
