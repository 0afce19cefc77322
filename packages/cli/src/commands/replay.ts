import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class ReplayCommand extends Command<Context> {
  static override paths = [['replay']];
  static override usage = Command.Usage({
    description: "show which of your agents' past calls a policy would have stopped",
    details: 'It reads the transcripts of Claude Code, Codex and Gemini CLI, or else the ledger. It runs nothing.',
    examples: [
      ['See what your agents have been doing', '$0 replay'],
      ["Try a draft policy on last week's calls", '$0 replay --from ledger --since 7d --policy draft.yaml'],
    ],
  });

  from = Option.String('--from', { description: 'What to read: ledger, claude-code, codex or gemini' });
  policy = Option.String('--policy', { description: 'Use this file in place of your own policy file' });
  since = Option.String('--since', { description: 'Only calls in this span, such as 7d, or from this date on' });
  examples = Option.String('--examples', '3', { description: 'How many calls to show for each rule (default 3)' });
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
  transcripts = Option.Rest();

  async execute(): Promise<void> {
    const { runReplay } = await import('../replay/run-replay.ts');
    await runReplay(this.context, this);
  }
}
