import type { Entry } from './entry.ts';

/** A call in one line. A command speaks for itself. A path or a tool's arguments do not say what is done with them. */
export const callText = ({ action, tool, input, goal }: Entry): string =>
  input && action && action !== 'shell' ? `${tool} ${input}` : input || goal || tool;
