import { Command, Option } from 'clipanion';
import { ServerCommand } from './server-command.ts';

const load = () => import('../controls/run-controls.ts');

abstract class ScopedCommand extends ServerCommand {
  agent = Option.String('--agent', { description: 'Only this agent and its sub-agents, such as claude-code' });
  session = Option.String('--session', { description: 'Only this session, by its whole id' });
}

export class PresetCommand extends ScopedCommand {
  static override paths = [['preset']];
  static override usage = Command.Usage({
    description: 'show or set how much passes without a prompt',
    details: `
      The presets are seatbelt, auto, accept-edits, workspace, hitl, read-only and yolo. The narrowest scope wins.
      "inherit" removes a scope's own preset.
    `,
    examples: [['Let one agent only read', '$0 preset read-only --agent codex']],
  });

  name = Option.String({ required: false });

  async execute(): Promise<void> {
    await (await load()).runPreset(this.context, this);
  }
}

export class HaltCommand extends ScopedCommand {
  static override paths = [['halt']];
  static override usage = Command.Usage({ description: 'deny every call until "checkrein resume"' });

  kill = Option.Boolean('--kill', { description: 'Also end what "checkrein run" started, and cancel approvals' });
  reason = Option.String('--reason', { description: 'A note for the agent and the ledger' });

  async execute(): Promise<void> {
    await (await load()).runHalt(this.context, this);
  }
}

export class PauseCommand extends ScopedCommand {
  static override paths = [['pause']];
  static override usage = Command.Usage({
    description: 'lift asks for a while, high-risk ones aside',
    examples: [['For a quarter of an hour', '$0 pause 15m']],
  });

  duration = Option.String();

  async execute(): Promise<void> {
    await (await load()).runPause(this.context, this);
  }
}

export class ResumeCommand extends ScopedCommand {
  static override paths = [['resume']];
  static override usage = Command.Usage({ description: 'end a halt or a pause' });

  async execute(): Promise<void> {
    await (await load()).runResume(this.context, this);
  }
}
