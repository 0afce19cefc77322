// Secrets are made at run time, from each provider's format. These shapes do not come from the redactor's table.
const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const DIGITS = '0123456789';
const LETTERS = LOWER + LOWER.toUpperCase();
const ALPHABETS: Record<string, string> = {
  a: LETTERS + DIGITS,
  b: `${LETTERS}${DIGITS}+/`,
  u: `${LETTERS}${DIGITS}_-`,
  h: `${DIGITS}abcdef`,
  d: DIGITS,
  l: LOWER + DIGITS,
  U: LOWER.toUpperCase() + DIGITS,
  L: LETTERS,
  p: `${LETTERS}${DIGITS}!*^~+_-`,
};
const UUID = '{h8}-{h4}-{h4}-{h4}-{h12}';

/** `{a36}` is 36 characters of the alphabet `a`. A `·` is dropped: it keeps secret scanners off this source. */
export const TOKEN_SHAPES: Record<string, string[]> = {
  'anthropic-key': ['sk-ant-api03-{u93}AA', 'sk-ant-oat01-{u95}'],
  'openrouter-key': ['sk-or-v1-{h64}'],
  'langfuse-key': [`sk-lf-${UUID}`],
  'openai-key': ['sk-{a20}T3BlbkFJ{a20}', 'sk-proj-{u74}T3BlbkFJ{u74}', 'sk-{h32}'],
  'groq-key': ['gsk_{a52}'],
  'xai-key': ['xai-{a80}'],
  'perplexity-key': ['pplx-{a48}'],
  'huggingface-token': ['hf_{L34}'],
  'replicate-token': ['r8_{a37}'],
  'nvidia-key': ['nvapi-{u64}'],
  'pinecone-key': ['pcsk_{a6}_{a63}'],
  'langsmith-key': ['lsv2_pt_{h32}_{h10}'],
  'tavily-key': ['tvly-dev-{a32}'],
  'bedrock-key': ['ABSK{b127}='],
  'aws-key': ['AKIA{U16}', 'ASIA{U16}'],
  'aws-session-token': ['IQoJb3JpZ2luX2Vj{b600}=='],
  'google-key': ['AIzaSy{u33}', 'ya29.a0{u160}', 'GOCSPX-{u28}', '1//0g{u98}'],
  'alibaba-key': ['LTAI5t{a18}'],
  'tencent-key': ['AKID{a32}'],
  'azure-secret': ['{a3}8Q~{u34}'],
  'digitalocean-token': ['dop_v1_{h64}'],
  'heroku-key': ['HRKU-AA{u58}'],
  'fly-token': ['fm2_{b200}='],
  'netlify-token': ['nfp_{a36}'],
  'vercel-token': ['vcp_{a56}'],
  'render-key': ['rnd_{a28}'],
  'tailscale-key': ['tskey-auth-{a12}CNTRL-{a32}'],
  'pulumi-token': ['pul-{h40}'],
  'openshift-token': ['sha256~{u43}'],
  'terraform-token': ['{a14}.atlasv1.{a67}'],
  'github-token': ['ghp_{a36}', 'ghs_{a36}', 'github_pat_{a22}_{a59}'],
  'gitlab-token': ['glpat-{u19}{a1}', 'glrt-{u27}.01.{l9}'],
  'atlassian-token': ['ATATT3xFfGF0{u171}={U8}'],
  'npm-token': ['npm_{a36}'],
  'pypi-token': ['pypi-AgEIcHlwaS5vcmc{u150}'],
  'rubygems-key': ['rubygems_{h48}'],
  'nuget-key': ['oy2{l43}'],
  'clojars-token': ['CLOJARS_{h60}'],
  'docker-token': ['dckr_pat_{u27}'],
  'artifactory-key': ['AKCp{a69}'],
  'circleci-token': ['CCIPAT_{a22}_{h40}'],
  'buildkite-token': ['bkua_{h40}'],
  'sonar-token': ['sqp_{h40}'],
  'sourcegraph-token': ['sgp_{h16}_{h40}'],
  'postman-key': ['PMAK-{h24}-{h34}'],
  'vault-token': ['hvs.{u95}'],
  'doppler-token': ['dp.st.dev.{a43}'],
  '1password-token': ['ops_eyJ{a600}'],
  'age-key': ['AGE-SECRET-KEY-1{U58}'],
  'checkrein-key': ['oc_live_{h48}'],
  'supabase-key': ['sbp_{h40}', 'sb_secret_{u31}'],
  'planetscale-token': ['pscale_pw_{u42}{a1}'],
  'neon-key': ['napi_{l64}'],
  'databricks-token': ['dapi{h32}'],
  'prefect-key': ['pnu_{a36}'],
  'grafana-token': ['glsa_{a32}_{h8}'],
  'sentry-token': ['sntryu_{h64}', 'sntrys_eyJ{b120}=_{b43}'],
  'newrelic-key': ['NRAK-{U27}'],
  'dynatrace-token': ['dt0c01.{U24}.{U64}'],
  'posthog-key': ['phx_{a47}'],
  'stripe-key': ['sk_live_{a24}', 'rk_test_{a99}', 'whsec_{a32}'],
  'square-token': ['sq0csp-{u43}'],
  'braintree-token': ['access_token$production${l16}${h32}'],
  'shopify-token': ['shpat_{h32}'],
  'shippo-token': ['shippo_live_{h40}'],
  'easypost-key': ['EZAK{a54}'],
  'flutterwave-key': ['FLWSECK-{h32}-X'],
  'slack-token': ['xoxb-{d12}-{d13}-{a24}', 'xapp-1-A{U10}-{d13}-{h64}'],
  'twilio-key': ['SK{h32}'],
  'sendgrid-key': ['SG.{u22}.{u43}'],
  'mailgun-key': ['key-{h32}'],
  'mailchimp-key': ['{h32}-us{d2}'],
  'brevo-key': ['xkeysib-{h64}-{a16}'],
  'resend-key': ['re_{a8}_{a24}'],
  'telegram-token': ['{d10}:AA{u33}'],
  'discord-token': ['MT{a24}.G{u5}.{u38}'],
  'notion-token': ['ntn_{d11}{a35}', 'secret_{a43}'],
  'linear-key': ['lin_api_{a40}'],
  'figma-token': ['figd_{u40}'],
  'airtable-token': ['pat{a14}.{h64}'],
  'hubspot-token': [`pat-na1-${UUID}`],
  'dropbox-token': ['sl.{u140}'],
  'contentful-token': ['CFPAT-{u43}'],
  'typeform-token': ['tfp_{a44}_{a14}'],
  'mapbox-token': ['sk.eyJ1Ijoi{u60}.{u21}{a1}'],
  jwt: ['eyJhbGciOi{u26}.eyJ{u80}.{u43}'],
};

/** These have no prefix, so only the name beside them gives them away. */
const NAMED_SHAPES: [name: string, shape: string][] = [
  ['aws_secret_access_key', '{b40}'],
  ['api_key', '{h32}'],
  ['api_key', UUID],
  ['access_token', '{u40}'],
  ['auth_token', '{l24}'],
  ['client_secret', '{a32}'],
  ['account_key', '{b86}=='],
  ['db_password', '{p16}'],
  ['password', '{a10}'],
  ['maps_key', '{a32}'],
];

const SETTINGS: Record<string, (name: string, secret: string) => string> = {
  JSON: (name, secret) => JSON.stringify({ region: 'eu', [name]: secret, retries: 3 }),
  'JSON in JSON': (name, secret) => JSON.stringify({ body: JSON.stringify({ [name]: secret }) }),
  YAML: (name, secret) => `service:\n  ${name}: ${secret}\n  port: 80\n`,
  env: (name, secret) => `PORT=80\r\n${name.toUpperCase()}=${secret}\r\n`,
  URL: (name, secret) => `https://api.shop.test/v1?page=2&${name}=${secret}&sort=new`,
  shell: (name, secret) => `deploy --${name.replaceAll('_', '-')} '${secret}' --now`,
  log: (name, secret) => `2027-01-02T10:00:00Z WARN retry ${name}=${secret} status=401`,
};

export function secretMaker(seed: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const run = (alphabet: string, length: number) => Array.from({ length }, () => alphabet[below(alphabet.length)]);
  return (shape: string) =>
    shape
      .replace(/\{(\w)(\d+)\}/g, (_, name, length) => run(ALPHABETS[name] ?? '', Number(length)).join(''))
      .replaceAll('·', '');
}

export const PEM_SHAPE = `-----BEGIN RSA PRIV·ATE KEY-----\n${'{b64}\n'.repeat(6)}{b22}==\n-----END RSA PRIV·ATE KEY-----`;

/** One new secret of each shape in each setting. A provider's token stands under a name that says nothing. */
export function* plantedSecrets(seed: number) {
  const make = secretMaker(seed);
  const tokens = Object.values(TOKEN_SHAPES).flatMap((shapes) => shapes.map((shape) => ['item', shape] as const));
  for (const [name, shape] of [...tokens, ...NAMED_SHAPES]) {
    for (const [setting, place] of Object.entries(SETTINGS)) {
      const secret = make(shape);
      yield { shape, setting, secret, text: place(name, secret) };
    }
  }
}
