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

let scan: ((text: string) => Secret[]) | undefined;

/** The secrets in `text`, in order, with overlapping ones joined. */
export function findSecrets(text: string): Secret[] {
  scan ??= triggerScan(FORMATS);
  const found = scan(text).filter(
    ({ id, start, end }) => id !== ENCODED_VALUE.id || findSecrets(decodedText(text.slice(start, end))).length > 0,
  );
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
