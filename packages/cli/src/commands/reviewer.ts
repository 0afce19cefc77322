import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

abstract class ReviewerCommand extends Command<Context> {
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
}

export class ReviewerStatusCommand extends ReviewerCommand {
  static override paths = [['reviewer'], ['reviewer', 'status']];
  static override usage = Command.Usage({ description: 'show the model that settles asks' });

  async execute(): Promise<void> {
    const { showReviewer } = await import('../reviewer/run-reviewer.ts');
    await showReviewer(this.context, this);
  }
}

export class ReviewerSetCommand extends ReviewerCommand {
  static override paths = [['reviewer', 'set']];
  static override usage = Command.Usage({
    description: 'let a model settle asks, and test it',
    details: 'The protocol is `openai` or `anthropic`. Your messages and tool calls go to that endpoint, redacted.',
    examples: [
      ['Use Anthropic', '$0 reviewer set anthropic --model claude-haiku-4-5 --key-env ANTHROPIC_API_KEY'],
      ['Use a local model', '$0 reviewer set openai --url http://localhost:11434/v1 --model qwen3'],
    ],
  });

  protocol = Option.String();
  model = Option.String('--model', { required: true, description: "The model's id" });
  url = Option.String('--url', { description: "The base URL; the default is the provider's own" });
  fallbackModel = Option.String('--fallback-model', { description: 'The model to ask when the first gives no answer' });
  keyEnv = Option.String('--key-env', { description: 'Copy the key from this variable into the vault' });
  secret = Option.String('--secret', { description: 'Use this secret of the vault as the key' });
  timeout = Option.String('--timeout', { description: 'Seconds for a whole review; the default is 8' });

  async execute(): Promise<number> {
    const { setReviewer } = await import('../reviewer/run-reviewer.ts');
    return setReviewer(this.context, this);
  }
}

export class ReviewerTestCommand extends ReviewerCommand {
  static override paths = [['reviewer', 'test']];
  static override usage = Command.Usage({ description: 'send the reviewer a made-up call' });

  async execute(): Promise<number> {
    const { testReviewer } = await import('../reviewer/run-reviewer.ts');
    return testReviewer(this.context, this);
  }
}

export class ReviewerOffCommand extends ReviewerCommand {
  static override paths = [['reviewer', 'off']];
  static override usage = Command.Usage({ description: 'send every ask to a person again' });

  async execute(): Promise<void> {
    const { turnOffReviewer } = await import('../reviewer/run-reviewer.ts');
    await turnOffReviewer(this.context, this);
  }
}
