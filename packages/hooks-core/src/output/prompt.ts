import type { Finding } from '../decision/verdict.ts';
import { finishWithPauses } from '../long-text/steps.ts';
import { PRIVATE_KEY } from '../redaction/private-key.ts';
import { PROVIDER_FORMATS } from '../redaction/provider-formats.ts';
import { contentFinding, counts, named } from './finding.ts';
import { findingSecretsToMask } from './placeholders.ts';
import { injectionIn, personalData, type ScreenOptions } from './screen.ts';

export interface ScreenedPrompt {
  findings: Finding[];
  /** The tags of the secrets that are certain to be ones. */
  tags: string[];
}

/** A prompt is never changed: it is the user's own word. */
export async function screenPrompt(
  text: string,
  { policy, placeholders, pause }: Pick<ScreenOptions, 'policy' | 'placeholders' | 'pause'>,
): Promise<ScreenedPrompt> {
  const [findings, kinds, tags] = [[] as Finding[], new Set<string>(), new Set<string>()];
  const secret = contentFinding('secret-in-prompt', policy);
  for (const { id, start, end } of secret ? await finishWithPauses(findingSecretsToMask(text), pause) : []) {
    kinds.add(id);
    // "password: test123" is more often a test's than a real one.
    if (id === PRIVATE_KEY.id || PROVIDER_FORMATS.some((format) => format.id === id))
      placeholders.mask(text.slice(start, end), id, (tag) => tags.add(tag));
    await pause();
  }
  if (secret && kinds.size > 0) {
    const decision = secret.decision === 'ask' && tags.size === 0 ? 'warn' : secret.decision;
    findings.push({ ...secret, decision, subject: named(kinds) });
  }
  const injection = contentFinding('injection-in-prompt', policy);
  const patterns = injection && (await injectionIn(text, 'instructions', pause));
  if (injection && patterns) findings.push({ ...injection, subject: patterns.names });
  const personal = await (await personalData()).screenPersonal([text], kinds, { policy, placeholders, pause });
  // What the policy would mask cannot be masked here, so the user is asked.
  for (const found of personal.findings)
    findings.push(
      counts(found) && found.decision === 'warn' ? { ...found, decision: 'ask', subject: undefined } : found,
    );
  return { findings, tags: [...tags] };
}
