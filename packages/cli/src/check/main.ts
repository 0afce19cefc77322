// `check` is bundled by itself too, as scripts run it often and it then loads nothing that other commands need.
import { CheckCommand } from '../commands/check.ts';
import { dispatch } from '../dispatch.ts';
import { start } from '../start.ts';

void start((argv, context) => dispatch({ Check: [CheckCommand] }, argv, context));
