import type { BaseContext } from 'clipanion';

/** All that a command may know of its process, so that tests can run it in place. */
export interface Context extends BaseContext {
  home: string;
  cwd: string;
  /** The folder that holds the running bundle: main.js, daemon.js and hook-client.js. */
  runtime: string;
}
