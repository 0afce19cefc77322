import { createSpanStream, type TextStream } from '../redaction/span-stream.ts';
import { replacementsOf, screenText } from './screen-text.ts';
import { masking, type PrivacyLayer } from './settings.ts';
import type { Level } from './terms.ts';

/** Masks personal data from the level `lowest` up, and whatever else the policy would not pass on as it is. */
export function createPersonalMasker(given: readonly PrivacyLayer[], lowest: Level): TextStream {
  const policy = [...given, masking(lowest)];
  return createSpanStream({
    find: (text) => replacementsOf(text, screenText({ text, direction: 'inbound', policy, secrets: [] }).hits),
    replace: (_, { standIn }) => standIn,
  });
}
