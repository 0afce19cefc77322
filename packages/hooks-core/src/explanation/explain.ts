import { commandLine, gatherEvidence } from '../decision/evidence.ts';
import type { Effect, EffectOf } from '../effects/effect.ts';
import { display, type Value } from '../effects/value.ts';
import { optionParser } from '../programs/options.ts';
import { redact, redactWithSpans } from '../redaction/redact.ts';
import { redactJson } from '../redaction/redact-json.ts';
import { deedPhrase, READS } from './deed-phrases.ts';
import { type Language, type Phrase, say } from './language.ts';
import { PROGRAM_PHRASES, type ProgramPhrases } from './program-phrases.ts';

const MAX_LINES = 12;
const MAX_NAMES = 5;
const MAX_NAME = 120;
/** Redaction looks this far, so that a secret across the cut is still known for one. */
const MAX_REDACTED = 4096;

const UNKNOWN_PROGRAM: Phrase = ['Runs a program whose name is not known yet.', '运行一个名称尚不确定的程序。'];
const OTHER_PROGRAM: Phrase = ['Runs this program.', '运行该程序。'];
const MORE_NAMES: Phrase = [' and {} more', ' 等另外 {} 项'];
const MORE_LINES: Phrase = ['{} more steps are not shown.', '另有 {} 个步骤未显示。'];
const PLACES = {
  remote: [' (on a remote host)', '（在远程主机上）'],
  container: [' (in a container)', '（在容器中）'],
} as const;

/** One program with its deeds, or deeds that belong to no program. */
interface Step {
  run?: EffectOf<'run'>;
  deeds: Map<Phrase, Set<Value>>;
}

let programs: Map<string, ProgramPhrases> | undefined;

function phrasesOf(program: string): ProgramPhrases | undefined {
  programs ??= new Map(
    Object.entries(PROGRAM_PHRASES).flatMap(([names, entry]) => names.split('|').map((name) => [name, entry] as const)),
  );
  return programs.get(program) ?? programs.get(program.replace(/[\d.]+$/, ''));
}

/** A name is the agent's own text: redacted, short, and unable to start a line or hide a character. */
function shown(name: Value): string {
  const text = redact(display(name.slice(0, MAX_REDACTED))).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+/gu, ' ');
  return (text.length > MAX_NAME ? `${text.slice(0, MAX_NAME)}…` : text).replace(/\p{Cs}/gu, '');
}

function listed(names: readonly Value[], language: Language, separator = language === 'zh' ? '、' : ', '): string {
  const more = names.length > MAX_NAMES ? say(MORE_NAMES, language, String(names.length - MAX_NAMES)) : '';
  return names.slice(0, MAX_NAMES).map(shown).join(separator) + more;
}

function purposeOf(run: EffectOf<'run'>, hasDeeds: boolean, language: Language): string | undefined {
  const { program, args } = run;
  const entry = phrasesOf(program);
  if (hasDeeds && entry?.plain) return undefined;
  if (!entry) return say(display(program) === program ? OTHER_PROGRAM : UNKNOWN_PROGRAM, language);
  // Some operands are known for secrets only by the words around them.
  const { redactDerived } = redactWithSpans(commandLine(run).slice(0, MAX_REDACTED));
  const { operands } = optionParser({ options: entry.options })(redactJson(args) as Value[]);
  for (const count of [2, 1, 0]) {
    const words = operands.slice(0, count).join(' ');
    const found = Object.entries(entry.does).find(([verbs]) => verbs.split('|').includes(words));
    if (found) return say(found[1], language, listed(operands.slice(count).map(redactDerived), language, ' '));
  }
  return undefined;
}

function stepsOf(effects: readonly Effect[]): Step[] {
  const steps: Step[] = [];
  for (const { effect, run } of gatherEvidence(effects)) {
    if (effect.kind === 'call') continue;
    const deed = deedPhrase(effect);
    if (!deed && effect.kind !== 'run') continue;
    let step = steps.at(-1);
    if (!step || step.run !== run) {
      step = { run, deeds: new Map() };
      steps.push(step);
    }
    if (!deed) continue;
    const [phrase, name] = deed;
    const names = step.deeds.get(phrase) ?? new Set();
    step.deeds.set(phrase, name === undefined ? names : names.add(name));
  }
  return steps.filter(({ run, deeds }) => deeds.size > 0 || run?.script === undefined);
}

function lineOf({ run, deeds }: Step, language: Language): string {
  const sentences = [
    run && purposeOf(run, deeds.size > 0, language),
    ...[...deeds].map(([phrase, names]) => say(phrase, language, listed([...names], language))),
  ];
  const text = sentences.filter(Boolean).join(language === 'zh' ? '' : ' ');
  if (!run) return text;
  const place = run.site.place === 'local' ? '' : say(PLACES[run.site.place], language);
  return `${shown(run.program)}${place}${language === 'zh' ? '：' : ': '}${text}`;
}

const changes = ({ deeds }: Step) => [...deeds.keys()].some((phrase) => phrase !== READS);

/** What a call would do, a line for each step. Of a long call, the steps that change something are kept first. */
export function explain(effects: readonly Effect[], language: Language): string[] {
  const steps = stepsOf(effects);
  const kept = new Set([...steps.filter(changes), ...steps.filter((step) => !changes(step))].slice(0, MAX_LINES));
  const lines = new Set(steps.filter((step) => kept.has(step)).map((step) => lineOf(step, language)));
  const left = steps.length - kept.size;
  return left > 0 ? [...lines, say(MORE_LINES, language, String(left))] : [...lines];
}

/** In every language, for a record whose reader is not known yet. */
export type Explanation = Record<Language, string[]>;

export const explanationOf = (effects: readonly Effect[]): Explanation => ({
  en: explain(effects, 'en'),
  zh: explain(effects, 'zh'),
});
