import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class DoctorCommand extends Command<Context> {
  static override paths = [['doctor']];
  static override usage = Command.Usage({
    description: 'tell whether each host is guarded',
    details: 'Exits with 1 when a host is unguarded, and names the cause and the remedy.',
    examples: [['Also send test calls through the installed hook', '$0 doctor --self-test']],
  });

  selfTest = Option.Boolean('--self-test', false, {
    description: 'Send a harmless call and a canary through each hook',
  });
  fix = Option.Boolean('--fix', false, { description: "First repair Checkrein's own hooks and files" });
  scope = Option.String('--scope', 'user', { description: 'With managed, --fix repairs the machine-wide install' });
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });

  async execute(): Promise<number> {
    const { runDoctor } = await import('../installer/run-doctor.ts');
    return runDoctor(this.context, this);
  }
}
