import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class PolicyTestCommand extends Command<Context> {
  static override paths = [['policy', 'test']];
  static override usage = Command.Usage({
    description: "check a policy file's examples and tests",
    details: "The default is the project's file, or else yours. It exits 1 on any failure, and needs no daemon.",
  });

  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
  file = Option.String({ required: false });

  async execute(): Promise<number> {
    const { runPolicyTest } = await import('../policy/run-policy-test.ts');
    return runPolicyTest(this.context, this);
  }
}
