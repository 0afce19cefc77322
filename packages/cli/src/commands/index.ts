import type { CommandClass } from 'clipanion';
import type { Context } from '../context.ts';
import { ActivateCommand } from './activate.ts';
import { DaemonStartCommand } from './daemon/start.ts';
import { DaemonStatusCommand } from './daemon/status.ts';
import { DaemonStopCommand } from './daemon/stop.ts';
import { DoctorCommand } from './doctor.ts';
import { UninstallCommand } from './uninstall.ts';

/**
 * Every command. These files load on each start, so a command imports only clipanion and types at the top,
 * and the rest with `await import()` inside `execute`.
 */
export const COMMANDS: CommandClass<Context>[] = [
  ActivateCommand,
  DoctorCommand,
  UninstallCommand,
  DaemonStartCommand,
  DaemonStopCommand,
  DaemonStatusCommand,
];
