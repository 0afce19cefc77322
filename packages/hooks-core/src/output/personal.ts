// Personal data and risk rules, for text on its way to a model.
import type { Policy } from '../decision/policy.ts';
import type { Finding } from '../decision/verdict.ts';
import { type RiskFinding, type ScreeningRequest, screenText } from '../privacy/index.ts';
import { pseudonymFor } from '../privacy/pseudonyms.ts';
import { type Pause, pacer, slicesOf } from './pace.ts';
import type { Placeholders } from './placeholders.ts';

interface Options {
  policy: Policy;
  placeholders: Placeholders;
  tool?: string;
}

const DONE = { warn: 'passed on', pseudonymise: 'pseudonymised', redact: 'masked', block: 'blocked' };

/** Secrets have placeholders of their own. */
const screen = (text: string, { policy, placeholders, tool }: Options, secrets: ScreeningRequest['secrets'] = []) =>
  screenText({
    text,
    direction: 'inbound',
    tool,
    policy,
    secrets,
    pseudonym: (rule, value) => pseudonymFor(rule, placeholders.hash(value)),
  });

/** `secretKinds` are those that the texts held, which a risk rule may block. */
export async function screenPersonal(
  given: readonly string[],
  secretKinds: Iterable<string>,
  options: Options & { pause: Pause },
) {
  const pace = pacer(options.pause);
  const byRule = new Map<string, RiskFinding>();
  const note = (found: RiskFinding) =>
    byRule.set(found.rule, { ...found, count: found.count + (byRule.get(found.rule)?.count ?? 0) });
  const texts: string[] = [];
  let taints = false;
  for (const text of given) {
    let treated = '';
    for (const slice of slicesOf(text)) {
      const screened = screen(slice, options);
      screened.findings.forEach(note);
      taints ||= screened.taints;
      treated += screened.text;
      await pace(slice.length);
    }
    texts.push(treated);
  }
  for (const id of secretKinds) {
    const { findings } = screen(' ', options, [{ id, start: 0, end: 1 }]);
    findings.filter(({ action }) => action === 'block').forEach(note);
  }
  const findings = [...byRule.values()].map(
    ({ rule, finds, action, count }): Finding => ({
      rule,
      decision: action === 'block' ? 'deny' : 'warn',
      reason: `The text holds ${finds}.`,
      subject: `${count} ${DONE[action]}`,
      layer: 'built-in',
      // A warning is for the ledger. Code is full of addresses, and the agent can do nothing about them.
      observed: action === 'warn' || undefined,
    }),
  );
  return { texts, findings, taints };
}

/** Whether `written`, in place of `file`, has a mask or a pseudonym where the file has the real value. */
export function writesStandIn(file: string, written: string, options: Options): boolean {
  const values = new Map<string, string[]>();
  for (const { value, standIn } of screen(file, options).replacements)
    values.get(standIn)?.push(value) ?? values.set(standIn, [value]);
  return [...values].some(
    ([standIn, hidden]) =>
      written.includes(standIn) && !file.includes(standIn) && hidden.some((value) => !written.includes(value)),
  );
}
