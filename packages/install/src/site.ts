/** Where an installer command runs: the user's own terminal. */
export interface Site {
  home: string;
  cwd: string;
  env: Record<string, string | undefined>;
  /** The folder of the running bundle, which `activate` pins. */
  runtime: string;
}
