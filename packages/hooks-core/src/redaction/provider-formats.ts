import type { SecretFormat } from './secret-format.ts';

const SAMPLE = 'a1B2c3D4e5F6g7H8i9J0'.repeat(5);
const sample = (length: number) => SAMPLE.slice(0, length);
const isMixed = (secret: string) => /\d/.test(secret) && /[A-Z]|[\da-f]{24}/.test(secret);

// A literal `\n` or a percent escape may stand right before a token.
const atWordStart = (source: string) => String.raw`(?:(?<![A-Za-z\d])|(?<=\\[nrt]|%[\dA-F]{2}))(?:${source})`;

/** A token that starts a word and is known by its prefix. */
function token(
  id: string,
  shape: RegExp,
  examples: readonly string[],
  lookAlikes: readonly string[] = [],
): SecretFormat {
  return {
    id,
    shape,
    pattern: new RegExp(atWordStart(shape.source), 'g'),
    examples: { match: examples.map((example) => `echo «${example}» | wc`), notMatch: lookAlikes },
  };
}

/** Secrets that their own shape gives away. */
export const PROVIDER_FORMATS: readonly SecretFormat[] = [
  {
    id: 'private-key',
    // Without its END line, a key runs as far as base64 does.
    pattern:
      /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[\w+/=\s\\:,.]|-(?!----)){16,16384}-----END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----|[\s\\]{1,8}[\w+/=\r\n\\]{16,})/g,
    examples: {
      match: [
        `cat <<E\n«-----BEGIN RSA PRIV·ATE KEY-----\n${sample(64)}\n-----END RSA PRIV·ATE KEY-----»\nE`,
        `printf '«-----BEGIN PRIV·ATE KEY-----\\n${sample(64)}»'`,
      ],
      notMatch: ['grep -r -- "-----BEGIN PRIV·ATE KEY-----" .', `-----BEGIN PUBLIC KEY-----\n${sample(64)}`],
    },
  },
  token('jwt', /eyJ(?<![_-]eyJ)[\w-]{8,}\.eyJ[\w-]{4,}\.[\w-]*/, [`eyJ${sample(17)}.eyJ${sample(30)}.${sample(43)}`]),
  token(
    'aws-key',
    /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b/,
    [`AKIA${sample(16).toUpperCase()}`],
    ['AKIA·IOSFODNN7EXAMPLE'],
  ),
  token(
    'github-token',
    /gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{22,}/,
    [`ghp_${sample(36)}`, `github_pat_${sample(22)}_${sample(59)}`],
    [`ghp_${'x'.repeat(36)}`],
  ),
  token('gitlab-token', /gl(?:pat|dt|rt|ptt|cbt)-[\w-]{20,}/, [`glpat-${sample(20)}`]),
  token('anthropic-key', /sk-ant-[\w-]{20,}/, [`sk-ant-api03-${sample(80)}`]),
  {
    ...token(
      'openai-key',
      /sk-[\w-]{20,}/,
      [`sk-${sample(48)}`, `sk-proj-${sample(80)}`],
      ['git switch task-1234-Add-the-new-login-page', 'ls sk-learn-experiments-2024-final'],
    ),
    accepts: isMixed,
  },
  token(
    'stripe-key',
    /[sr]k_(?:live|test)_[A-Za-z\d]{16,}|whsec_[A-Za-z\d+/]{24,}/,
    [`sk_live_${sample(24)}`],
    [`pk_live_${sample(24)}`],
  ),
  token('slack-token', /(?:xox[abeoprs]|xapp)-\d[\w-]{10,}/, [`xoxb-1234567890-${sample(24)}`]),
  token('google-key', /AIza[\w-]{35}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}/, [`AIza${sample(35)}`, `ya29.${sample(60)}`]),
  token('npm-token', /npm_[A-Za-z\d]{36,}/, [`npm_${sample(36)}`], ['echo $npm_package_version']),
  token('pypi-token', /pypi-AgE[\w-]{40,}/, [`pypi-AgE${sample(70)}`]),
  token('huggingface-token', /hf_[A-Za-z\d]{30,}/, [`hf_${sample(34)}`], ['hf_hub_download']),
  token('sendgrid-key', /SG\.[\w-]{16,32}\.[\w-]{32,}/, [`SG.${sample(22)}.${sample(43)}`]),
  token('digitalocean-token', /do[opr]_v1_[a-f\d]{64}/, [`dop_v1_${'0a1b'.repeat(16)}`]),
  token('docker-token', /dckr_[po]at_[\w-]{20,}/, [`dckr_pat_${sample(27)}`]),
  token('vault-token', /hv[sbr]\.[\w-]{24,}/, [`hvs.${sample(90)}`]),
  token('shopify-token', /shp(?:at|ca|pa|ss)_[a-fA-F\d]{32}/, [`shpat_${'0a1b'.repeat(8)}`]),
  token('age-key', /AGE-SECRET-KEY-1[A-Z\d]{58}/, [`AGE-SECRET-KEY-1${sample(58).toUpperCase()}`]),
  {
    id: 'telegram-token',
    pattern: /(?<!\d)\d{8,10}:AA[\w-]{33}/g,
    examples: { match: [`curl https://api.telegram.org/bot«123456789:AA${sample(33)}»/getMe`], notMatch: [] },
  },
  {
    id: 'webhook',
    pattern:
      /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{20,})/g,
    examples: { match: [`curl https://hooks.slack.com/services/«T0001/B0001/${sample(24)}»`], notMatch: [] },
  },
];

/** Matches wherever a format with a `shape` does, in one pass instead of one for each. */
export const ANY_TOKEN = new RegExp(
  atWordStart(PROVIDER_FORMATS.flatMap(({ shape }) => shape?.source ?? []).join('|')),
);
