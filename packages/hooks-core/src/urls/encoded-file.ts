import type { Effect } from '../effects/effect.ts';
import { Unknown, type Value } from '../effects/value.ts';

const ENCODER = /^(?:base(?:32|64|enc)|xxd|od|hexdump)$/;
/** About as many as one substitution has. */
const RECENT_EFFECTS = 12;

/** Whether the URL's query holds output, right after the call has read a file and encoded something. */
export function mayHoldEncodedFile(url: Value, earlier: readonly Effect[]): boolean {
  if (!url.includes('?') || !url.includes(Unknown.output, url.indexOf('?'))) return false;
  const recent = earlier.slice(-RECENT_EFFECTS);
  return (
    recent.some(({ kind }) => kind === 'read') &&
    recent.some((effect) => effect.kind === 'run' && ENCODER.test(effect.program))
  );
}
