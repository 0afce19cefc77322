import * as z from 'zod';
import { lowerCase, oneOrMore, text } from './value-schemas.ts';

const domain = z.preprocess(
  lowerCase,
  z
    .string()
    .regex(
      /^(?:localhost|(?:\*\.)?[a-z\d-]+(?:\.[a-z\d-]+)+|\[[a-f\d:]+\])(?::\d{1,5})?$/,
      'must be a host such as example.com, *.example.com or localhost:8080, without https:// or a path',
    ),
);
const plainPath = text.regex(/^[^*?[\]]+$/, 'must be a file or folder, without wildcards');

export const sandbox = z
  .strictObject({
    writable: oneOrMore(plainPath).describe('Files and folders to write, beside the project and tool caches.'),
    readOnly: oneOrMore(text).describe('Path globs that cannot be written.'),
    readable: oneOrMore(text).describe('Path globs of credentials that can be read all the same.'),
    unreadable: oneOrMore(text).describe('Path globs that cannot be read, beside credentials.'),
    domains: oneOrMore(domain).describe("Hosts to reach, beside package registries and the project's git remotes."),
    deniedDomains: oneOrMore(domain).describe('Hosts that cannot be reached, whatever else allows them.'),
  })
  .partial();
