import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

abstract class RiskCommand extends Command<Context> {
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
  policy = Option.String('--policy', { description: 'Use this policy file in place of those in force' });
}

export class RiskListCommand extends RiskCommand {
  static override paths = [['risk', 'list']];
  static override usage = Command.Usage({ description: 'list the risk rules for text, and what each does here' });

  async execute(): Promise<void> {
    const { listRules } = await import('../privacy/run-risk.ts');
    await listRules(this.context, this);
  }
}

export class RiskTestCommand extends RiskCommand {
  static override paths = [['risk', 'test']];
  static override usage = Command.Usage({
    description: 'show what the risk rules and privacy settings make of a text',
    details: 'Without a text it reads standard input. It records nothing, and exits 77 if the text would be blocked.',
    examples: [
      ['Test the policy in force', '$0 risk test "Call me on 13812345678"'],
      ['Try a pattern', "$0 risk test --pattern 'PAT-\\d{6}' < notes.txt"],
    ],
  });

  pattern = Option.String('--pattern', { description: 'Also try this RE2 pattern, as a rule that masks' });
  outbound = Option.Boolean('--outbound', false, { description: 'Treat the text as one that an agent sends' });
  tool = Option.String('--tool', { description: 'The tool that gave the text' });
  text = Option.String({ required: false });

  async execute(): Promise<number> {
    const { testText } = await import('../privacy/run-risk.ts');
    return testText(this.context, this);
  }
}

export class PrivacyRestoreCommand extends Command<Context> {
  static override paths = [['privacy', 'restore']];
  static override usage = Command.Usage({
    description: 'copy standard input with real values in the place of pseudonyms',
    examples: [["Read an agent's report", '$0 privacy restore < report.md']],
  });

  async execute(): Promise<void> {
    const { runRestore } = await import('../privacy/run-restore.ts');
    await runRestore(this.context);
  }
}
