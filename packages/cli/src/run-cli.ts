import { COMMANDS } from './commands/index.ts';
import type { Context } from './context.ts';
import { dispatch } from './dispatch.ts';

export const runCli = (argv: string[], context: Context): Promise<number> => dispatch(COMMANDS, argv, context);
