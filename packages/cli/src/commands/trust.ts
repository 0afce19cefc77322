import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class TrustCommand extends Command<Context> {
  static override paths = [['trust']];
  static override usage = Command.Usage({
    description: "let this project's policy file loosen rules",
    details: 'Trust covers the text of .checkrein.yaml as it is now. After any edit the file can only tighten again.',
    examples: [['See what the file would loosen', '$0 trust --dry-run']],
  });

  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
  dryRun = Option.Boolean('--dry-run', false, { description: 'Change nothing' });
  revoke = Option.Boolean('--revoke', false, { description: 'Withdraw trust' });

  async execute(): Promise<void> {
    const { runTrust } = await import('../policy/run-trust.ts');
    await runTrust(this.context, this);
  }
}
