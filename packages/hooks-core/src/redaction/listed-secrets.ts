import { isSecretValue } from './named-secrets.ts';
import type { SecretFormat } from './secret-format.ts';
import { CONTEXT } from './span-stream.ts';

const NAME = /(?:(?:api|access|auth|bearer)[_-]?(?:key|token)|password)s["']? ?[:=](?: ?\[|(?=\r?\n {0,40}- ))/iy;
const ITEM = /(?:["']?,?\s{0,80}["']|["']?\r?\n {0,40}- ["']?)([\w+/=.-]{20,512})(?=["'\r\n]|$)(?!["']?:)/y;

/** The items of a JSON or YAML list under a name such as `api_keys`. */
export const LISTED_SECRETS: SecretFormat = {
  id: 'secret',
  triggers:
    'api_keys apikeys access_keys access_tokens accesstokens api_tokens apitokens auth_tokens authtokens bearer_tokens passwords'.split(
      ' ',
    ),
  read(text, at, found) {
    NAME.lastIndex = at;
    if (!NAME.test(text)) return at;
    let end = NAME.lastIndex;
    ITEM.lastIndex = end;
    // A stream sees no further back, and must give the same result.
    for (let item = ITEM.exec(text); item && end - at < CONTEXT / 2; item = ITEM.exec(text)) {
      const [, value = ''] = item;
      end = ITEM.lastIndex;
      if (isSecretValue(value, 'keys', 'possible', 'quoted'))
        found.push({ start: end - value.length, end, id: 'secret' });
    }
    return end;
  },
};
