/**
 * What a name says of its value. A `password` is chosen by a person, so it may be any word. A `key` is made by a
 * machine. Under a `possible` name, such as `MAPS_KEY`, only a long random value is a secret.
 */
export type Secrecy = 'password' | 'key' | 'possible';

/** Every name that `secrecyOf` knows holds one of these. */
export const NAME_TRIGGERS =
  'pass|pwd|_pw|secret|token|key|cred|auth|_pat|salt|dsn|cookie|session|bearer|hmac|psk|bindpw|rootpw';

const TRIGGER = new RegExp(NAME_TRIGGERS.replaceAll('_', '[_-]'), 'i');
// The patterns below see a name in snake case.
const VARIANT = String.raw`(?:_?\d+|_(?:base|value|b64|base64|hex|raw|plain|data|prod|production|staging|dev|live|old|new))*$`;
const PASSWORD = new RegExp(
  `(?:pass_?(?:word|wd|phrase|code)|secret(?:_?key|_string)?|._(?:pass|pwd|pw)|^_?(?:ssh|db|(?:src|dest)?(?:store|key))pass|(?:bind|root)pw|(?:^|_)psk)${VARIANT}`,
);
const KEY = new RegExp(
  `(?:token|credentials?|(?:api|access|private|signing|encryption|master|account|licen[sc]e|admin|app|auth|subscription|service_role)_?key|._(?:pat|auth)|authorization|^cookie)${VARIANT}`,
);
const POSSIBLE =
  /(?:^|_)(?:pass(?:word|wd)?|pwd|secrets?|tokens?|api_?keys?|creds?|credentials?|auth|bearer|hmac)(?:_|$)|(?:^|_)(?:key|salt|dsn|cookie)(?:_data|_?\d)?$|^(?:j|php)?sessionid$/;
/** `TOKEN_FILE` holds a fact about a secret, and `next_page_token` a place in a list. */
const HARMLESS = new RegExp(
  [
    '_(?:file|path|dir|ur[il]|endpoint|ids?|name|type|kind|arn|ref|env|var|len|length|size|count|limit|usage|budget|ttl|expiry|expires|at|in|timeout|header|field|stdin|helper|prompt|policy|mode|method|provider|enabled|required|sock|version|tests|address|sha|sha_?256|digest|checksum|fingerprint|regexp?|re|pattern|chars|format|prefix|label|encryption)$',
    // In Kubernetes these name a Secret.
    '(?:^|_)(?:pull|tls|cert|ca|password|credentials)_secret$',
    '(?:^|_)(?:page|next|continuation|pagination|cursor|sync|resume|idempotency|cancel|cancellation|public_key|[bep]os|pad|unk|sep|cls|mask)_token$',
    '(?:^|_)(?:public|pub|publishable|site|host|cache|primary|foreign|partition|sort|row|object|s_?3|idempotency|dedupe?|routing|issue|project|gpg|websocket|web_socket)_?key$',
    '(?:^|_)(?:first|second|last|next|render|single|multi|one|two|tests?|should|must|did|all|high|low|by)_pass$',
    '(?:^|_)(?:old_pwd|current_pwd|application_credentials|ask_pass)$|^(?:no|ask|max|min|total|num|existing|reset|forgot|is|has|use|show|hide|skip|require|with|allow)_',
  ].join('|'),
);

const snakeCase = (name: string) =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[^A-Za-z\d]+/g, '_')
    .toLowerCase();

const MAX_NAME = 80;

const MAX_REMEMBERED = 2000;

function secrecyOfWords(words: string): Secrecy | undefined {
  if (HARMLESS.test(words)) return undefined;
  if (PASSWORD.test(words)) return 'password';
  if (KEY.test(words)) return 'key';
  return POSSIBLE.test(words) ? 'possible' : undefined;
}

/** Source code uses the same few names again and again. */
const remembered = new Map<string, Secrecy | undefined>();

export function secrecyOf(name: string): Secrecy | undefined {
  // A slice would keep its whole text in memory, and a joined string does not.
  const key = `${name.slice(-MAX_NAME)} `;
  const known = remembered.get(key);
  if (known || remembered.has(key) || !TRIGGER.test(name)) return known;
  if (remembered.size === MAX_REMEMBERED) remembered.clear();
  const secrecy = secrecyOfWords(snakeCase(key.slice(0, -1).replace(/^--/, '')));
  remembered.set(key, secrecy);
  return secrecy;
}

/** Whether a name alone says that its value is a secret. */
export function isSecretName(name: string): boolean {
  const secrecy = secrecyOf(name);
  return secrecy === 'password' || secrecy === 'key';
}
