import { finish, type Steps } from '../long-text/steps.ts';
import { CONTEXT_FORMATS } from './context-formats.ts';
import { decodedText, ENCODED_VALUE } from './encoded-secrets.ts';
import { LISTED_SECRETS } from './listed-secrets.ts';
import { NAMED_SECRETS } from './named-secrets.ts';
import { PROVIDER_FORMATS } from './provider-formats.ts';
import type { Secret } from './secret-format.ts';
import { triggerScan } from './trigger-scan.ts';

/** Where two formats find the same secret, the earlier one names it. */
const FORMATS = [...PROVIDER_FORMATS, ...CONTEXT_FORMATS, NAMED_SECRETS, LISTED_SECRETS, ENCODED_VALUE];
const rankOf = ({ id }: Secret) => FORMATS.findIndex((format) => format.id === id);

let scan: ReturnType<typeof triggerScan> | undefined;

/** The secrets in `text`, in order, with overlapping ones joined. */
export const findSecrets = (text: string): Secret[] => finish(findingSecrets(text));

export function* findingSecrets(text: string): Steps<Secret[]> {
  scan ??= triggerScan(FORMATS);
  const found: Secret[] = [];
  for (const secret of yield* scan(text)) {
    if (secret.id === ENCODED_VALUE.id) {
      yield;
      if (findSecrets(decodedText(text.slice(secret.start, secret.end))).length === 0) continue;
    }
    found.push(secret);
  }
  if (found.length < 2) return found;
  const secrets: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const previous = secrets.at(-1);
    if (!previous || secret.start >= previous.end) secrets.push(secret);
    else {
      previous.end = Math.max(previous.end, secret.end);
      if (rankOf(secret) < rankOf(previous)) previous.id = secret.id;
    }
  }
  return secrets;
}
