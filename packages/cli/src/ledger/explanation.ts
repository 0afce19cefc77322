import { type LedgerEntry, overrideFor } from '@checkrein/control-plane';
import type { LoadedPolicy } from '@checkrein/control-plane/policy';
import { type Finding, isReview, type Language } from '@checkrein/hooks-core';
import { describeFinding } from '../report/finding.ts';
import type { Palette } from '../report/palette.ts';
import { layerName } from '../report/policy-notes.ts';
import { printable, shortened } from '../report/printable.ts';
import { describeSteps } from '../report/steps.ts';
import { attribution, localTime, outcomeOf } from './entry.ts';

const MAX_INPUT_LENGTH = 2000;

interface ExplainedFinding extends Finding {
  /** The policy file that made the finding what it is, or that can change it. */
  file: string;
  /** YAML to add to the end of `file`. */
  override?: string;
  /** The override takes effect only after `checkrein trust`. */
  needsTrust: boolean;
}

export interface Explanation extends LedgerEntry {
  findings: ExplainedFinding[];
  /** All entries on the same action or plan, oldest first. */
  history?: LedgerEntry[];
  /** What a call that was stopped would do, step by step. */
  explanation?: string[];
}

export function explain(entry: LedgerEntry, { user, project }: LoadedPolicy, defaultUserFile: string): Explanation {
  const findings = entry.findings.map((finding) => {
    if (finding.layer === 'team') return { ...finding, file: '(checkrein connect status)', needsTrust: false };
    if (finding.layer === 'workspace') return { ...finding, file: '(checkrein policy show)', needsTrust: false };
    const source = finding.layer === 'project' ? project : undefined;
    const isGone = finding.layer === 'project' && !source;
    const override = isGone ? undefined : overrideFor(entry, finding);
    const file = finding.layer === 'project' ? (source?.file ?? '(since removed)') : (user?.file ?? defaultUserFile);
    return { ...finding, file, override, needsTrust: !!source && !!override };
  });
  return { ...entry, findings };
}

function remedy(
  { rule, layer, floor, failed, override, file, needsTrust }: ExplainedFinding,
  { kind }: LedgerEntry,
): string {
  if (override) {
    const trust = needsTrust ? ', then run "checkrein trust"' : '';
    // The YAML is not indented, so that it can be pasted as it stands.
    return `  To allow just this, add these lines to the end of ${printable(file)}${trust}:\n\n${override}`;
  }
  if (isReview(rule) || kind === 'screening') return '';
  if (layer === 'team' && !failed) return "  Nothing on this laptop lowers this. Ask the team's lead.\n";
  if (failed) return '  No policy lowers this. It is a fault in Checkrein: please report it.\n';
  if (kind === 'bad-input' || kind === 'config-change') return '  No policy lowers this.\n';
  if (floor && rule !== 'denylist') return '  No policy lowers a floor. If you mean it, run the command yourself.\n';
  return '  To allow this, take its entry out of that policy.\n';
}

export function describeExplanation(entry: Explanation, palette: Palette, language: Language): string {
  const facts = [
    `${palette[entry.decision](outcomeOf(entry))}: ${printable(entry.tool)} by ${printable(entry.agent)} at ${localTime(entry.at)}`,
    `Entry:   ${printable(entry.id)}`,
    `Kind:    ${printable(entry.decisionKind)}`,
    ...(entry.session ? [`Session: ${printable(entry.session)}`] : []),
    ...(entry.cwd ? [`Folder:  ${printable(entry.cwd)}`] : []),
    `${entry.kind === 'screening' ? 'Source:' : 'Input: '}  ${shortened(entry.input, MAX_INPUT_LENGTH)}`,
    ...(entry.goal ? [`Goal:    ${shortened(entry.goal, MAX_INPUT_LENGTH)}`] : []),
  ];
  const paragraphs = entry.findings.map((finding) => {
    const decidedBy = finding.layer === 'built-in' ? layerName(finding) : `${layerName(finding)} ${finding.file}`;
    return describeFinding(finding, entry.input, decidedBy, palette) + remedy(finding, entry);
  });
  if (paragraphs.length === 0 && entry.kind === 'call') paragraphs.push('No rule objected.\n');
  if (entry.explanation) paragraphs.unshift(describeSteps(entry.explanation, language));
  const steps = (entry.history ?? []).map((step) => {
    const what = palette[step.decision](step.event ?? step.decision);
    const edit = step.event === 'edited' ? [`to ${shortened(step.input, MAX_INPUT_LENGTH)}`] : [];
    return `  ${localTime(step.at)}  ${[what, ...edit, ...attribution(step)].join(' ')}\n`;
  });
  if (entry.about) paragraphs.push(`History of ${printable(entry.about)}:\n${steps.join('')}`);
  return [`${facts.join('\n  ')}\n`, ...paragraphs.filter(Boolean)].join('\n');
}
