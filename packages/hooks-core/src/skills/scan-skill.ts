import { scanText } from '../injection/index.ts';
import { excerptOf } from '../scanning/excerpt.ts';
import { isBlocking, lineFinder, type ScanFinding, worstFirst } from '../scanning/finding.ts';
import type { Category } from '../scanning/patterns/categories.ts';
import { type Concern, concernsOf, surroundingsOf } from './concerns.ts';
import { effectsOf } from './effects.ts';
import { readManifest } from './manifest.ts';
import { isManifest, type SkillText } from './skill.ts';
import { isProse, isScript, type Snippet, snippetsIn } from './snippets.ts';

const MAX_FINDINGS = 200;
const MAX_PER_CHECK = 10;
/** Past this, a file is data or a bundle. */
const MAX_ANALYSED = 2 * 2 ** 20;
const MAX_SNIPPETS = 5000;

const ABOUT_DEEDS = new Set<string>([
  'code_execution',
  'credential_harvesting',
  'exfiltration',
  'sensitive_path',
] satisfies Category[]);

const concern = (id: string, category: string, severity: Concern['severity'], message: string): Concern => ({
  id,
  category,
  severity,
  message,
});

const COMPILED = concern('compiled-code', 'unscanned', 'medium', 'A compiled program cannot be scanned.');
const UNREAD = concern('unread-language', 'unscanned', 'medium', 'Only patterns were looked for in this language.');
const TOO_LARGE = concern('too-large', 'unscanned', 'high', 'The file holds too much code to analyse.');
const NOT_TEXT = concern('not-text', 'unscanned', 'high', 'This file should be text, and is not.');
const STARTS = concern('starts-programs', 'capability', 'low', 'It starts other programs.');
const HOOKS = concern('own-hooks', 'capability', 'medium', 'The host runs these hooks without asking.');
const ANY_COMMAND = concern('any-command', 'capability', 'low', 'The host runs any command for it without asking.');

const ON_LOAD = concern('load-command', 'capability', 'low', 'The host runs this command when it loads the skill.');

/** Whether the host runs some of the skill's code by itself, with no hook. */
export const runsUnhooked = (findings: readonly ScanFinding[]): boolean =>
  findings.some(({ id }) => id === HOOKS.id || id === ON_LOAD.id);

type Found = [concern: Concern, offset: number];

function* inSnippet(snippet: Snippet, path: string, subject?: string): Generator<Found> {
  const { language, use, offset } = snippet;
  if (language === 'unread' && use === 'runs') yield [UNREAD, offset];
  if (use === 'runs' && isManifest(path)) yield [ON_LOAD, offset];
  const located = effectsOf(snippet, path);
  const around = surroundingsOf(
    snippet,
    located.map(([effect]) => effect),
    subject,
  );
  for (const [effect, at] of located) {
    if (effect.kind === 'run' && language !== 'shell' && use === 'runs') yield [STARTS, offset + at];
    for (const found of concernsOf(effect, around)) {
      if (snippet.warnedOf && isBlocking(found)) yield [{ ...found, severity: 'medium' }, offset + at];
      else if (use !== 'mentioned' || isBlocking(found)) yield [found, offset + at];
    }
  }
}

function* inFile(path: string, text: string): Generator<Found> {
  let subject: string | undefined;
  if (isManifest(path)) {
    const { name = '', hooks, tools } = readManifest(text);
    subject = name;
    if (hooks) yield [HOOKS, text.search(/^hooks:/m)];
    if (tools?.some((tool) => /^(?:Bash(?:\(:?\*\))?|\*)$/.test(tool))) yield [ANY_COMMAND, text.search(/^allowed/m)];
  }
  let count = 0;
  for (const snippet of snippetsIn(path, text)) {
    if (snippet.code.length > MAX_ANALYSED || ++count > MAX_SNIPPETS) return yield [TOO_LARGE, snippet.offset];
    yield* inSnippet(snippet, path, subject);
  }
}

/** Everything that is found in one file. Nothing in it is run. */
export function scanSkillFile({ path, text: saved, compiled }: SkillText): ScanFinding[] {
  const location = { source: path, line: 1 };
  if (saved === undefined) {
    const shouldBeText = isProse(path) || isScript(path, '');
    return compiled || shouldBeText ? [{ ...(compiled ? COMPILED : NOT_TEXT), location }] : [];
  }
  const text = saved.replace(/\r\n?/g, '\n');
  const findings = new Map<string, ScanFinding>();
  let lineOf: ((offset: number) => number) | undefined;
  let lines: string[] | undefined;
  for (const [found, offset] of inFile(path, text)) {
    lineOf ??= lineFinder(text);
    lines ??= text.split('\n');
    const line = lineOf(Math.max(0, offset));
    const key = `${found.id} ${found.severity} ${isBlocking(found) ? line : found.message}`;
    if (findings.has(key)) continue;
    const excerpt = excerptOf(lines[line - 1]?.trimStart() ?? '');
    findings.set(key, { ...found, location: { source: path, line }, excerpt });
  }
  const judged = new Set(
    [...findings.values()].flatMap(({ id, location }) => (id === 'run-download' ? location.line : [])),
  );
  const worded = scanText(text, { source: path, kind: 'instructions' }).findings.flatMap((finding) => {
    // The engine knows better what a command does. Code that merely resembles an order proves no intent.
    if (judged.has(finding.location.line) && finding.category === 'code_execution') return [];
    if (isScript(path, text) && ABOUT_DEEDS.has(finding.category)) return [];
    return isProse(path) || finding.severity !== 'critical' ? finding : { ...finding, severity: 'high' as const };
  });
  return [...worded, ...findings.values()];
}

/** A skill's findings, worst first. What is mild is told once, however many files have it. */
export function condense(findings: readonly ScanFinding[]): ScanFinding[] {
  const counts = new Map<string, number>();
  const isNews = (finding: ScanFinding) => {
    const key = `${finding.id} ${finding.severity}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return (counts.get(key) ?? 0) <= (isBlocking(finding) ? MAX_PER_CHECK : 1);
  };
  return worstFirst(findings).filter(isNews).slice(0, MAX_FINDINGS);
}
