// Personal data and risk rules, for text on its way to a model.
import type { Policy } from '../decision/policy.ts';
import { joinFindings, ledgerFinding, type RiskFinding, type ScreeningRequest, screenText } from '../privacy/index.ts';
import { pseudonymFor } from '../privacy/pseudonyms.ts';
import { type Pause, pacer, slicesOf } from './pace.ts';
import type { Placeholders } from './placeholders.ts';
import type { Leaf } from './texts.ts';

interface Options {
  policy: Policy;
  placeholders: Placeholders;
  tool?: string;
}

/** Secrets have placeholders of their own. */
const screen = (
  text: string,
  { policy, placeholders, tool }: Options,
  more?: Pick<ScreeningRequest, 'name' | 'secrets'>,
) =>
  screenText({
    text,
    direction: 'inbound',
    tool,
    policy,
    secrets: [],
    ...more,
    pseudonym: (rule, value) => pseudonymFor(rule, placeholders.hash(value)),
  });

/** `secretKinds` are those that the texts held, which a risk rule may block. */
export async function screenPersonal(
  given: readonly string[],
  secretKinds: Iterable<string>,
  options: Options & { pause: Pause; leaves?: readonly Leaf[] },
) {
  const pace = pacer(options.pause);
  const found: RiskFinding[] = [];
  const pseudonyms = new Map<string, string>();
  const texts: string[] = [];
  let taints = false;
  for (const [at, text] of given.entries()) {
    let treated = '';
    for (const slice of slicesOf(text)) {
      const screened = screen(slice, options, { name: options.leaves?.[at]?.name });
      found.push(...screened.findings);
      for (const { action, standIn, value } of screened.replacements)
        if (action === 'pseudonymise') pseudonyms.set(standIn, value);
      taints ||= screened.taints;
      treated += screened.text;
      await pace(slice.length);
    }
    texts.push(treated);
  }
  for (const id of secretKinds) {
    const { findings } = screen(' ', options, { secrets: [{ id, start: 0, end: 1 }] });
    found.push(...findings.filter(({ action }) => action === 'block'));
  }
  return { texts, findings: joinFindings(found).map(ledgerFinding), taints, pseudonyms };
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
