import type { ControlState } from '../permissions/control-state.ts';
import type { PolicyEdit } from '../policy/file/edit-policy.ts';
import type { PolicyDocument } from '../policy/file/schema.ts';
import type { ScanFinding, ScanLocation, Severity } from '../scanning/finding.ts';
import type { McpServerConfig } from '../scanning/mcp/server-config.ts';
import type { TrustLevel } from '../skills/skill.ts';

interface SettingsFile {
  path: string;
  text: string;
  value: unknown;
}

export interface HostSetup {
  id: string;
  name: string;
  folder: string;
  /** Why its calls may not be checked. */
  problems: readonly string[];
  settings: readonly SettingsFile[];
  /** The files that define its sub-agents. */
  agents: readonly Omit<SettingsFile, 'value'>[];
}

export interface PolicySetup {
  layer: 'workspace' | 'user' | 'project';
  source: string;
  /** Absent where only the document is at hand. */
  text?: string;
  document: PolicyDocument;
  /** Whether it may loosen. */
  trusted: boolean;
}

/** All that the audit looks at. */
export interface Setup {
  home: string;
  /** What keeps the guard from working on every host. */
  problems: readonly string[];
  hosts: readonly HostSetup[];
  servers: readonly McpServerConfig[];
  skills: readonly { name: string; folder: string; level: TrustLevel; forced: boolean; quarantined_from?: string }[];
  policies: readonly PolicySetup[];
  policyProblems: readonly string[];
  controls: Pick<ControlState, 'presets' | 'pauses'>;
  now: number;
}

/** A change to one policy that only tightens it. */
export interface Fix {
  id: string;
  summary: string;
  layer: PolicySetup['layer'];
  edit: PolicyEdit;
}

export interface Gap {
  id: string;
  severity: Severity;
  message: string;
  advice: string;
  location: ScanLocation;
  excerpt?: ScanFinding['excerpt'];
  fix?: Fix;
}

export type Checker = (setup: Setup) => Iterable<Gap>;
