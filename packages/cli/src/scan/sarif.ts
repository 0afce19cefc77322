import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ScanFinding, Severity } from '@checkrein/hooks-core/scanning';
import { version } from '../../package.json';
import type { ScanReport } from './report.ts';

/** GitHub refuses a run with more results, or a rule with a longer description. */
const MAX_RESULTS = 25_000;
const MAX_DESCRIPTION = 1024;

/** GitHub turns a rule's `security-severity` back into the same four names. */
const GRADES: Record<Severity, { level: string; score: string }> = {
  critical: { level: 'error', score: '9.5' },
  high: { level: 'error', score: '8.0' },
  medium: { level: 'warning', score: '5.5' },
  low: { level: 'note', score: '2.0' },
};

function repositoryRoot(cwd: string): string {
  for (let folder = cwd; folder !== dirname(folder); folder = dirname(folder))
    if (existsSync(join(folder, '.git'))) return folder;
  return cwd;
}

function artifactLocation(source: string, cwd: string, root: string) {
  const path = resolve(cwd, source);
  const inside = relative(root, path);
  const steps = inside.split(sep);
  return steps[0] === '..' || isAbsolute(inside)
    ? { uri: pathToFileURL(path).href }
    : { uri: steps.map(encodeURIComponent).join('/') || '.', uriBaseId: '%SRCROOT%' };
}

/** In a SARIF message, brackets make a link and braces a placeholder. */
const plainMessage = (text: string) => ({ text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') });

const ruleId = ({ category, id }: ScanFinding) => `${category}/${id}`;

function ruleOf(finding: ScanFinding) {
  const { level, score } = GRADES[finding.severity];
  const description = { text: finding.message.slice(0, MAX_DESCRIPTION) };
  return {
    id: ruleId(finding),
    shortDescription: { text: `${finding.category.replaceAll('_', ' ')}: ${finding.id}` },
    fullDescription: description,
    help: description,
    defaultConfiguration: { level },
    properties: { tags: ['security', finding.category], 'security-severity': score },
  };
}

/** A report whose findings come worst first, as SARIF 2.1.0. Paths are relative to the repository around `cwd`. */
export function sarifLog({ findings, notes, problems }: ScanReport, { cwd, name }: { cwd: string; name: string }) {
  const root = repositoryRoot(cwd);
  const shown = findings.slice(0, MAX_RESULTS);
  const cut = shown.length < findings.length ? [`Only the worst ${MAX_RESULTS} findings are listed.`] : [];
  const rules = new Map<string, ReturnType<typeof ruleOf>>();
  for (const finding of shown) if (!rules.has(ruleId(finding))) rules.set(ruleId(finding), ruleOf(finding));

  const results = shown.map((finding) => {
    const { severity, message, excerpt, location } = finding;
    const physicalLocation = {
      artifactLocation: artifactLocation(location.source, cwd, root),
      region: { startLine: Math.max(1, location.line), ...(excerpt && { snippet: { text: excerpt } }) },
    };
    return {
      ruleId: ruleId(finding),
      level: GRADES[severity].level,
      message: plainMessage(location.part ? `${location.part}: ${message}` : message),
      locations: [{ physicalLocation }],
    };
  });
  const toolExecutionNotifications = [
    ...problems.map((text) => ({ level: 'error', message: plainMessage(text) })),
    ...[...notes, ...cut].map((text) => ({ level: 'note', message: plainMessage(text) })),
  ];
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Checkrein', semanticVersion: version, rules: [...rules.values()] } },
        // A category for each kind of scan, or one upload would close the alerts of another.
        automationDetails: { id: `checkrein-${name.replaceAll(' ', '-')}/` },
        originalUriBaseIds: { '%SRCROOT%': { uri: pathToFileURL(join(root, sep)).href } },
        invocations: [{ executionSuccessful: problems.length === 0, toolExecutionNotifications }],
        results,
      },
    ],
  };
}
