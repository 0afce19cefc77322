/** The end of a name that announces a secret, as a pattern to match without regard to case. */
export const SECRET_NAME =
  '(?:pass(?:word|wd|phrase)|secret|token|credentials?|(?:api|access|private|secret|signing|encryption|master|account|license|admin|app|auth)[_-]?key|[_-](?:pass|pwd|pat|auth))(?:[_-][a-z\\d]{1,20}){0,3}';

const WHOLE_NAME = new RegExp(`(?:${SECRET_NAME}|^pass|authorization|cookie)$`, 'i');
const DESCRIBES_A_SECRET =
  /[_-](?:file|path|dir|ur[il]|endpoint|id|ids|name|type|arn|ref|env|var|len|length|size|count|limit|usage|budget|ttl|expiry|expires|at|in|timeout|header|field|stdin|helper|prompt|policy|mode|method|provider|enabled|required|sock|version|tests)$/i;

/** Whether a name such as `TOKEN_FILE` holds a fact about a secret and not the secret. */
export const describesASecret = (name: string): boolean => DESCRIBES_A_SECRET.test(name);

export const isSecretName = (name: string): boolean => WHOLE_NAME.test(name) && !describesASecret(name);
