import type { Sections } from '../overview.ts';
import { ActivateCommand } from './activate.ts';
import { ApprovalsCommand, ApproveCommand, DenyCommand } from './approvals.ts';
import { BackupCommand, RestoreCommand, ServeBackupCommand, ServeMoveCommand, ServeRestoreCommand } from './backup.ts';
import { BudgetCommand, BudgetExtendCommand } from './budget.ts';
import {
  ChannelsAddCommand,
  ChannelsInviteCommand,
  ChannelsListCommand,
  ChannelsRemoveCommand,
  ChannelsSetCommand,
  ChannelsTestCommand,
} from './channels.ts';
import { CheckCommand } from './check.ts';
import { ConnectCommand, ConnectStatusCommand, DisconnectCommand } from './connect.ts';
import { ConnectorsListCommand, ConnectorsRevokeCommand } from './connectors.ts';
import { ConsoleCommand } from './console.ts';
import { HaltCommand, PauseCommand, PresetCommand, ResumeCommand } from './controls.ts';
import { DaemonStartCommand } from './daemon/start.ts';
import { DaemonStatusCommand } from './daemon/status.ts';
import { DaemonStopCommand } from './daemon/stop.ts';
import { DevicesInviteCommand, DevicesInvitesCommand, DevicesListCommand, DevicesRevokeCommand } from './devices.ts';
import { DoctorCommand } from './doctor.ts';
import { GrantsCommand, GrantsRevokeCommand, JobsCommand } from './grants.ts';
import { KeysCreateCommand, KeysListCommand, KeysRevokeCommand } from './keys.ts';
import { LedgerExportCommand, LedgerVerifyCommand } from './ledger.ts';
import { LEDGER_STREAM_COMMANDS } from './ledger-stream.ts';
import { LogCommand } from './log.ts';
import { McpCommand } from './mcp.ts';
import { McpGatewayCommand } from './mcp-gateway.ts';
import { MergeCommand } from './merge.ts';
import { PEOPLE_COMMANDS } from './people.ts';
import {
  PolicyDiffCommand,
  PolicyHistoryCommand,
  PolicyPushCommand,
  PolicyRollbackCommand,
  PolicyShowCommand,
} from './policy.ts';
import { PolicyTestCommand } from './policy-test.ts';
import { PrivacyRestoreCommand, RiskListCommand, RiskTestCommand } from './privacy.ts';
import { RedactCommand } from './redact.ts';
import { ReplayCommand } from './replay.ts';
import { ReportCommand } from './report.ts';
import { ReviewerOffCommand, ReviewerSetCommand, ReviewerStatusCommand, ReviewerTestCommand } from './reviewer.ts';
import { RunCommand } from './run.ts';
import { ScanConfigCommand } from './scan-config.ts';
import { ScanDepsCommand } from './scan-deps.ts';
import { ScanMcpCommand } from './scan-mcp.ts';
import { ScanRulesCommand } from './scan-rules.ts';
import { ScanTextCommand } from './scan-text.ts';
import { ServeCommand } from './serve.ts';
import { ExportCommand, ImportCommand } from './sharing.ts';
import { ScanSkillCommand, SkillInstallCommand, SkillListCommand, SkillTrustCommand } from './skill.ts';
import { TrustCommand } from './trust.ts';
import { TrustMcpCommand } from './trust-mcp.ts';
import { UndoCommand } from './undo.ts';
import { UninstallCommand } from './uninstall.ts';
import {
  VaultBackupCommand,
  VaultListCommand,
  VaultRemoveCommand,
  VaultRestoreCommand,
  VaultRotateCommand,
  VaultSetCommand,
} from './vault.ts';
import { WhyCommand } from './why.ts';

/**
 * Every command, under its heading in `--help`. These files load on each start, so a command imports only clipanion and types at the top,
 * and the rest with `await import()` inside `execute`.
 */
export const COMMANDS: Sections = {
  'Set up': [
    ActivateCommand,
    DoctorCommand,
    UninstallCommand,
    DaemonStartCommand,
    DaemonStopCommand,
    DaemonStatusCommand,
    BackupCommand,
    RestoreCommand,
    ExportCommand,
    ImportCommand,
  ],
  'Try a call, or run one': [CheckCommand, RunCommand, MergeCommand, McpCommand, McpGatewayCommand],
  'Answer and steer': [
    ConsoleCommand,
    ApprovalsCommand,
    ApproveCommand,
    DenyCommand,
    HaltCommand,
    PauseCommand,
    ResumeCommand,
    BudgetCommand,
    BudgetExtendCommand,
    ChannelsListCommand,
    ChannelsAddCommand,
    ChannelsSetCommand,
    ChannelsInviteCommand,
    ChannelsTestCommand,
    ChannelsRemoveCommand,
    ReviewerStatusCommand,
    ReviewerSetCommand,
    ReviewerTestCommand,
    ReviewerOffCommand,
  ],
  'Decide what passes': [
    PresetCommand,
    GrantsCommand,
    GrantsRevokeCommand,
    PolicyTestCommand,
    PolicyShowCommand,
    PolicyDiffCommand,
    PolicyPushCommand,
    PolicyHistoryCommand,
    PolicyRollbackCommand,
    TrustCommand,
    TrustMcpCommand,
    JobsCommand,
  ],
  'Look back, and undo': [
    LogCommand,
    WhyCommand,
    ReportCommand,
    ReplayCommand,
    UndoCommand,
    LedgerVerifyCommand,
    LedgerExportCommand,
    ...LEDGER_STREAM_COMMANDS,
  ],
  Scan: [
    ScanTextCommand,
    ScanRulesCommand,
    ScanMcpCommand,
    ScanDepsCommand,
    ScanSkillCommand,
    ScanConfigCommand,
    SkillInstallCommand,
    SkillListCommand,
    SkillTrustCommand,
  ],
  'Secrets and personal data': [
    VaultSetCommand,
    VaultListCommand,
    VaultRemoveCommand,
    VaultRotateCommand,
    VaultBackupCommand,
    VaultRestoreCommand,
    RedactCommand,
    RiskListCommand,
    RiskTestCommand,
    PrivacyRestoreCommand,
  ],
  Teams: [
    ServeCommand,
    ServeBackupCommand,
    ServeRestoreCommand,
    ServeMoveCommand,
    KeysListCommand,
    KeysCreateCommand,
    KeysRevokeCommand,
    ConnectCommand,
    ConnectStatusCommand,
    DisconnectCommand,
    DevicesListCommand,
    DevicesInviteCommand,
    DevicesInvitesCommand,
    DevicesRevokeCommand,
    ...PEOPLE_COMMANDS,
    ConnectorsListCommand,
    ConnectorsRevokeCommand,
  ],
};
