import type { Span } from '../effects/effect.ts';
import { findSecrets } from '../redaction/redact.ts';
import { findData, type Hit } from './find-data.ts';
import { blockedFor, type RiskFinding } from './findings.ts';
import { maskFor } from './masks.ts';
import { credentialRule } from './risk-rules.ts';
import { combined, type PrivacyLayer, type PrivacySettings, privacySettings } from './settings.ts';
import { isTainting } from './tainting.ts';
import { type Direction, higher, type Level, stricter, type Treatment } from './terms.ts';

export interface ScreeningRequest {
  text: string;
  direction: Direction;
  /** The tool that gave the text, or is given it. */
  tool?: string;
  /** The key that the text stands under, such as `passport_number`, which may say what it is. */
  name?: string;
  policy: readonly PrivacyLayer[];
  /** What a model scan has found. */
  scanned?: readonly Hit[];
  /** Gives a value's pseudonym, and keeps the pair. Without it, what would be pseudonymised is masked. */
  pseudonym?(rule: string, value: string): string;
  /** The secrets in the text, from a caller that has already looked for them. */
  secrets?: readonly (Span & { id: string })[];
}

/** A hit, and what is done to it. */
export interface TreatedHit extends Hit {
  action: Exclude<Treatment, 'off'>;
}

/** A stretch of the original text, and what stands in its place. */
export interface Replacement extends TreatedHit {
  value: string;
  standIn: string;
}

export interface ScreenedText {
  /** The text to pass on. If it is blocked, a notice that says why. */
  text: string;
  /** The strictest action of any finding. */
  decision: Exclude<Treatment, 'off'> | 'allow';
  /** The highest level of personal data in the text, if it holds any. */
  level?: Level;
  /** At most one for each rule. */
  findings: RiskFinding[];
  /** In order. They may overlap where their rules differ. */
  hits: TreatedHit[];
  /** In order, and never overlapping. */
  replacements: Replacement[];
  /** Whether a session that has read the text has read personal data. */
  taints: boolean;
}

function hitsIn(
  { text, name, scanned = [], secrets = findSecrets(text) }: ScreeningRequest,
  settings: PrivacySettings,
): Hit[] {
  const found = [...findData(text, name), ...scanned, ...settings.finders.flatMap((find) => find(text))];
  return [
    ...secrets.map(({ id, start, end }) => ({ rule: credentialRule(id), start, end })),
    ...found.filter(({ start, end }) => !settings.ignores(text.slice(start, end))),
  ].sort((a, b) => a.start - b.start || b.end - a.end);
}

/** Overlapping hits become one, so that no part of either is left. */
export function replacementsOf(
  text: string,
  hits: readonly TreatedHit[],
  pseudonym?: ScreeningRequest['pseudonym'],
): Replacement[] {
  const joined: (TreatedHit & { isMixed?: boolean })[] = [];
  for (const hit of hits) {
    if (hit.action === 'warn') continue;
    const last = joined.at(-1);
    if (!last || hit.start >= last.end) joined.push({ ...hit });
    else {
      last.isMixed ||= hit.start > last.start || hit.end !== last.end;
      last.end = Math.max(last.end, hit.end);
      if (hit.action !== 'pseudonymise') last.action = hit.action;
    }
  }
  return joined.map(({ isMixed, ...hit }) => {
    const value = text.slice(hit.start, hit.end);
    const named = hit.action === 'pseudonymise' ? pseudonym?.(hit.rule, value) : undefined;
    // A mask shows some of its value, which may here be another rule's hit.
    return { ...hit, value, standIn: named ?? maskFor(hit.rule, isMixed ? '' : value) };
  });
}

export function replaced(text: string, replacements: readonly Replacement[]): string {
  let [result, copied] = ['', 0];
  for (const { start, end, standIn } of replacements) {
    result += text.slice(copied, start) + standIn;
    copied = end;
  }
  return result + text.slice(copied);
}

/** Holds a text against the policy's personal-data settings and risk rules. */
export function screenText(request: ScreeningRequest): ScreenedText {
  const { text, direction, tool } = request;
  const settings = privacySettings(request.policy);
  const toolLevel = tool === undefined || text === '' ? undefined : settings.levelOfTool(tool);
  const ofTool = toolLevel && settings.levels[toolLevel];
  const byRule = new Map<string, RiskFinding & { end: number }>();
  const hits: TreatedHit[] = [];
  for (const hit of hitsIn(request, settings)) {
    const rule = settings.rules.get(hit.rule);
    if (!rule) continue;
    const action =
      rule.level && ofTool ? stricter(rule[direction], combined(rule.set[direction], ofTool)) : rule[direction];
    if (action === 'off') continue;
    const { id, category, severity, finds } = rule;
    const level = rule.level && higher(rule.level, toolLevel);
    const finding = byRule.get(id) ?? { rule: id, category, severity, finds, level, action, count: 0, end: 0 };
    // Two detectors of a kind may find the same value.
    if (hit.end <= finding.end) continue;
    finding.count++;
    finding.end = hit.end;
    byRule.set(id, finding);
    hits.push({ ...hit, action });
  }
  const findings: RiskFinding[] = [...byRule.values()].map(({ end: _, ...finding }) => finding);
  if (toolLevel && ofTool !== 'off') {
    const action = ofTool === 'block' ? 'block' : 'warn';
    const finds = 'text of a sensitive tool';
    findings.push({
      rule: `tool-${toolLevel}`,
      category: 'personal',
      severity: 'medium',
      finds,
      level: toolLevel,
      action,
      count: 1,
    });
  }
  const strictest = findings.reduce<Treatment>((top, { action }) => stricter(top, action), 'off');
  const decision = strictest === 'off' ? 'allow' : strictest;
  const level = findings.reduce<Level | undefined>((top, finding) => higher(top, finding.level), undefined);
  if (decision === 'block') {
    const notice = `[Checkrein withheld this text, because it holds ${blockedFor(findings)}.]`;
    return { text: notice, decision, level, findings, hits, replacements: [], taints: false };
  }
  const replacements = replacementsOf(text, hits, request.pseudonym);
  const shown = hits.filter(({ action }) => action === 'warn');
  const taints =
    (toolLevel !== 's1' && ofTool !== undefined && ofTool !== 'off') ||
    isTainting(text, shown, (rule) => byRule.get(rule)?.level);
  return { text: replaced(text, replacements), decision, level, findings, hits, replacements, taints };
}
