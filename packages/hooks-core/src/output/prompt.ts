import type { Finding } from '../decision/verdict.ts';
import { PRIVATE_KEY } from '../redaction/private-key.ts';
import { PROVIDER_FORMATS } from '../redaction/provider-formats.ts';
import { contentFinding, counts, named } from './finding.ts';
import { SLICE } from './pace.ts';
import { maskingStream } from './placeholders.ts';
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
  const stream = maskingStream((value, { id }) => {
    kinds.add(id);
    // "password: test123" is more often a test's than a real one.
    if (id === PRIVATE_KEY.id || PROVIDER_FORMATS.some((format) => format.id === id))
      placeholders.mask(value, id, (tag) => tags.add(tag));
    return '';
  });
  for (let at = 0; secret && at < text.length; at += SLICE) {
    if (at > 0) await pause();
    stream.push(text.slice(at, at + SLICE));
  }
  stream.end();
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
