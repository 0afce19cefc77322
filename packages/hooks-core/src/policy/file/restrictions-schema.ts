import * as z from 'zod';
import { CAPABILITIES } from '../../permissions/capability.ts';
import { choice, text } from './value-schemas.ts';

const declarations = (description: string) =>
  z
    .array(
      text.regex(new RegExp(`^(?:${CAPABILITIES.join('|')})(?::.+)?$`), `must be one of ${CAPABILITIES.join(', ')}`),
    )
    .max(200)
    .optional()
    .describe(`${description} A glob may follow a colon, as in file-write:docs.`);
const denylist = z
  .union([text, z.array(text).max(1000)])
  .describe('Globs for commands and SQL statements that are always denied. Case does not matter.');
const globs = (description: string) =>
  z
    .union([text, z.array(text).max(1000)])
    .optional()
    .describe(description);

export const restrictions = z
  .strictObject({
    preset: choice(['seatbelt', 'auto', 'accept-edits', 'workspace', 'hitl', 'read-only']).describe(
      'Holds beside the one that "checkrein preset" sets.',
    ),
    capabilities: z.strictObject({
      deny: declarations('Denied, whatever is allowed.'),
      allow: declarations('All else is denied.'),
    }),
    paths: z.strictObject({
      deny: globs('Neither read nor changed.'),
      readOnly: globs('Not changed.'),
      writable: globs('Nothing else is changed, temp folders and caches aside.'),
    }),
    domains: z.strictObject({
      deny: globs('Hosts that are denied.'),
      allow: globs('Any other host asks, once in a session.'),
    }),
    tools: z.strictObject({ deny: globs("Globs for tools' names that are always denied.") }),
    denylist,
  })
  .partial();

export const job = z.strictObject({
  bundle: choice(['web', 'research', 'ops']).optional().describe('A ready set of capabilities.'),
  capabilities: declarations('What it may do. With none and no bundle, it only reads files.'),
  tools: globs('The only tools that it may call.'),
  paths: globs('The only paths that it may read or change. By default it changes only the project and temp folders.'),
});

export type Restrictions = z.infer<typeof restrictions>;
export type Job = z.infer<typeof job>;
