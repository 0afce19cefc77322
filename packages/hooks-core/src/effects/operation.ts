/** What a program does to something that is not a path. Program descriptions name these, and rules judge them. */
export type Operation =
  // This machine
  | 'escalate'
  | 'format-disk'
  | 'shut-down'
  | 'stop-service'
  | 'change-system'
  | 'persist'
  | 'guard-control'
  | 'use-credential'
  | 'run-unsaved'
  | 'install-unknown'
  | 'install-lookalike'
  | 'change-host-config'
  // Git
  | 'force-push'
  | 'delete-remote'
  | 'drop-stash'
  | 'rewrite-history'
  // Data
  | 'wipe-datastore'
  | 'reset-schema'
  | 'destructive-tool'
  // Infrastructure
  | 'tear-down'
  | 'apply-infrastructure'
  | 'delete-volume'
  | 'delete-hosted'
  | 'deploy'
  | 'publish';
