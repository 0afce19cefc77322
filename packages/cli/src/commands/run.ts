import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class RunCommand extends Command<Context> {
  static override paths = [['run']];
  static override usage = Command.Usage({
    description: 'run a program once the guard or a person allows it',
    details: `
      No shell is involved. It exits as the program does, or else with 75 if the call still needs approval, 77 if it is
      denied and 125 if the guard could not be asked. Set CHECKREIN_URL and CHECKREIN_API_KEY to use a server.
    `,
    examples: [
      ['Wait for approval if it is needed', '$0 run -- terraform destroy'],
      ['Ask and exit, then run again once it is approved', '$0 run --no-wait -- git push --force'],
      ['Confine a whole agent', '$0 run --sandbox -- claude'],
      ['Let an agent work beside others', `$0 run --isolate -- claude -p 'Fix the tests'`],
      ['Run an agent from cron', `$0 run --job research -- claude -p 'Summarise new issues'`],
      ['Run a command line', `$0 run -- sh -c 'make && make install'`],
    ],
  });

  wait = Option.Boolean('--wait', true, { description: 'With --no-wait, exit 75 instead of waiting for approval' });
  sandbox = Option.Boolean('--sandbox', false, { description: 'Confine its files and network as the policy says' });
  isolate = Option.Boolean('--isolate', false, { description: 'Run it in a copy of the project, and merge that back' });
  incognito = Option.Boolean('--incognito', false, { description: 'Record its decisions without their content' });
  job = Option.String('--job', { description: 'Run it unattended, with only what the policy declares for this job' });
  secret = Option.Array('--secret', {
    description: 'Give it [VARIABLE=]LABEL from the vault, and mask that in its output',
  });
  words = Option.Proxy({ name: 'command', required: 1 });

  async execute(): Promise<number> {
    const { runGoverned } = await import('../runner/run-governed.ts');
    return runGoverned(this.context, this.words, this);
  }
}
