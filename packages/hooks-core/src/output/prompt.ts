import type { Finding } from '../decision/verdict.ts';
import { CONTEXT_FORMATS } from '../redaction/context-formats.ts';
import { contentFinding, named } from './finding.ts';
import { maskingStream } from './placeholders.ts';
import { injectionIn, type ScreenOptions, SLICE } from './screen.ts';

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
    if (!CONTEXT_FORMATS.some((format) => format.id === id)) placeholders.mask(value, id, (tag) => tags.add(tag));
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
  if (injection && patterns) findings.push({ ...injection, subject: patterns });
  return { findings, tags: [...tags] };
}
