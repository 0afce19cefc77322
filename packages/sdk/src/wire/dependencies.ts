import * as z from 'zod';

export const dependencyScanRequestSchema = z.object({
  path: z.string().max(4096).describe("A project's folder, or a lockfile, on the daemon's machine."),
  offline: z.boolean().optional(),
  include_private: z.boolean().optional().describe('Also send OSV the names that come from a private registry.'),
  github_token: z.string().max(512).optional().describe("Lists Dependabot's pull requests. It is not stored."),
  repository: z.string().max(200).optional().describe('As owner/name. By default that of the git remote.'),
});

export const dependencyScanSchema = z.object({
  lockfiles: z.array(z.string()),
  checked: z.int().describe('How many releases OSV gave an answer on.'),
  vulnerabilities: z.array(
    z.object({
      id: z.string(),
      aliases: z.array(z.string()),
      severity: z.enum(['low', 'medium', 'high', 'critical']),
      summary: z.string(),
      fixed_in: z.string().optional(),
      purl: z.string(),
      name: z.string(),
      version: z.string().optional(),
      lockfile: z.string(),
    }),
  ),
  dependabot: z.array(z.object({ number: z.int(), title: z.string(), url: z.string() })).optional(),
  notes: z.array(z.string()),
  problems: z.array(z.string()).describe('What could not be scanned. With any, the scan is incomplete.'),
  sbom: z.record(z.string(), z.unknown()).describe('A CycloneDX 1.6 document.'),
});

export type DependencyScanRequest = z.input<typeof dependencyScanRequestSchema>;
export type DependencyScanRecord = z.infer<typeof dependencyScanSchema>;
