import type { ScanLocation } from '../finding.ts';

/** One server of a host's config, in the shape that all hosts share. */
export interface McpServerConfig {
  name: string;
  /** The program and its arguments. Empty for a remote server. */
  command: readonly string[];
  url?: string;
  env: Readonly<Record<string, string>>;
  headers: Readonly<Record<string, string>>;
  /** The entry as it is written. */
  entry: Readonly<Record<string, unknown>>;
  /** Its file belongs to a project, and so is likely to be committed. */
  shared: boolean;
  /** Where one of its values is written, or else where the entry starts. */
  locate(value: string): ScanLocation;
}
