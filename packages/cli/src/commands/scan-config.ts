import { Command, Option } from 'clipanion';
import { ScanCommand } from './scan-command.ts';

export class ScanConfigCommand extends ScanCommand {
  static override paths = [['scan', 'config']];
  static override usage = Command.Usage({
    description: "score the set-up: hosts' permissions, MCP, skills, sub-agents, jobs and policy",
    details: 'Exits with 77 on a high or critical finding. A fix only tightens the policy, and keeps its comments.',
    examples: [['See what the fixes would change', '$0 scan config --fix --dry-run']],
  });

  fix = Option.Boolean('--fix', false, { description: 'Close the gaps in the policy, and show the changes' });
  only = Option.Array('--only', [], { description: 'Apply only the fix with this id from --json; may be repeated' });
  dryRun = Option.Boolean('--dry-run', false, { description: 'Change nothing' });

  protected async scan() {
    const { runScanConfig } = await import('../audit/run-scan-config.ts');
    return runScanConfig(this.context, this);
  }
}
