import { withoutFiller } from './placeholder.ts';
import { PRIVATE_KEY } from './private-key.ts';
import { entropyOf, looksRandom, wordShare } from './randomness.ts';
import { patternFormat, type SecretFormat, stackSafe } from './secret-format.ts';

const alnum = (least: number) => String.raw`[A-Za-z\d]{${least},}`;
const hex = (least: number) => String.raw`[a-fA-F\d]{${least},}`;
const urlSafe = (least: number) => String.raw`[\w-]{${least},}`;
const base64 = (least: number) => String.raw`[A-Za-z\d+/]{${least},}={0,2}`;
const dotted = (least: number) => String.raw`[\w.-]{${least - 1},}[\w-]`;
const UUID = String.raw`[a-f\d]{8}(?:-[a-f\d]{4}){3}-[a-f\d]{12}`;

/** An id, the prefixes that its tokens start with, and the pattern of the rest. A longer prefix stands first. */
const TOKENS: readonly (readonly [id: string, prefixes: string, rest: string])[] = [
  // Models
  ['anthropic-key', 'sk-ant-', urlSafe(20)],
  ['openrouter-key', 'sk-or-v1-', hex(48)],
  ['langfuse-key', 'sk-lf-', UUID],
  ['openai-key', 'sk-proj-|sk-svcacct-|sk-admin-|sk-', urlSafe(20)],
  ['groq-key', 'gsk_', alnum(40)],
  ['xai-key', 'xai-', alnum(60)],
  ['perplexity-key', 'pplx-', alnum(40)],
  ['huggingface-token', 'hf_|api_org_', alnum(30)],
  ['replicate-token', 'r8_', alnum(35)],
  ['nvidia-key', 'nvapi-', urlSafe(50)],
  ['pinecone-key', 'pcsk_', String.raw`\w{50,}`],
  ['langsmith-key', 'lsv2_pt_|lsv2_sk_', `${hex(32)}(?:_${hex(10)})?`],
  ['tavily-key', 'tvly-', urlSafe(28)],
  ['bedrock-key', 'ABSK|bedrock-api-key-', base64(100)],
  // Clouds
  ['aws-key', 'AKIA|ASIA|ABIA|ACCA', String.raw`[A-Z\d]{16,}`],
  ['aws-session-token', 'IQoJb3JpZ2lu|FwoGZXIvYXdz|FQoGZXIvYXdz', String.raw`[A-Za-z\d+/%]{100,}=*`],
  ['google-key', 'AIza', urlSafe(35)],
  ['google-key', 'ya29.', dotted(20)],
  ['google-key', 'GOCSPX-', urlSafe(20)],
  ['google-key', '1//0', urlSafe(40)],
  ['alibaba-key', 'LTAI', String.raw`[A-Za-z\d]{12,20}\b`],
  ['tencent-key', 'AKID', String.raw`[A-Za-z\d]{32}\b`],
  ['digitalocean-token', 'dop_v1_|doo_v1_|dor_v1_', hex(64)],
  ['heroku-key', 'HRKU-', urlSafe(36)],
  ['fly-token', 'fm1a_|fm1r_|fm2_|fo1_', String.raw`[\w+/-]{40,}=*`],
  ['netlify-token', 'nfp_|nfc_|nfo_|nfu_', alnum(36)],
  ['vercel-token', 'vcp_|vci_|vca_|vcr_|vck_', alnum(40)],
  ['render-key', 'rnd_', alnum(24)],
  ['tailscale-key', 'tskey-', urlSafe(24)],
  ['pulumi-token', 'pul-', hex(40)],
  ['openshift-token', 'sha256~', urlSafe(43)],
  // Code, packages and builds
  ['github-token', 'ghp_|gho_|ghu_|ghs_|ghr_', alnum(20)],
  ['github-token', 'github_pat_', String.raw`\w{22,}`],
  ['gitlab-token', 'glpat-|gldt-|glrt-|glptt-|glcbt-|gloas-|glft-|glsoat-|glagent-|glimt-|GR1348941', dotted(20)],
  ['atlassian-token', 'ATATT3|ATCTT3|ATBB', String.raw`[\w=-]{28,}`],
  ['npm-token', 'npm_', alnum(36)],
  ['pypi-token', 'pypi-AgE', urlSafe(40)],
  ['rubygems-key', 'rubygems_', hex(48)],
  ['nuget-key', 'oy2', String.raw`[a-z\d]{43}\b`],
  ['clojars-token', 'CLOJARS_', alnum(60)],
  ['docker-token', 'dckr_pat_|dckr_oat_', urlSafe(20)],
  ['artifactory-key', 'AKCp|cmVmdGtu', alnum(56)],
  ['circleci-token', 'CCIPAT_|CCIPRJ_', String.raw`\w{40,}`],
  ['buildkite-token', 'bkua_|bkct_', alnum(40)],
  ['sonar-token', 'sqp_|squ_|sqa_', hex(40)],
  ['sourcegraph-token', 'sgp_', String.raw`(?:[a-f\d]{16}_|local_)?${hex(40)}`],
  ['postman-key', 'PMAK-', String.raw`[a-f\d]{24}-${hex(34)}`],
  // Secret stores
  ['vault-token', 'hvs.|hvb.|hvr.', urlSafe(24)],
  ['doppler-token', 'dp.pt.|dp.st.|dp.sa.|dp.ct.|dp.scim.|dp.audit.', String.raw`(?:[\w-]{2,35}\.)?${alnum(40)}`],
  ['1password-token', 'ops_eyJ', String.raw`[\w+/-]{100,}=*`],
  ['age-key', 'AGE-SECRET-KEY-1', String.raw`[A-Z\d]{58,}`],
  ['checkrein-key', 'oc_live_', urlSafe(24)],
  // Data and monitoring
  ['supabase-key', 'sbp_|sb_secret_', urlSafe(30)],
  ['planetscale-token', 'pscale_tkn_|pscale_pw_|pscale_oauth_', dotted(32)],
  ['neon-key', 'napi_', alnum(60)],
  ['databricks-token', 'dapi', String.raw`${hex(32)}(?:-\d)?`],
  ['prefect-key', 'pnu_|pnb_', alnum(36)],
  ['grafana-token', 'glsa_|glc_|eyJrIjoi', String.raw`[\w+/]{32,}=*`],
  ['sentry-token', 'sntrys_|sntryu_|sntrya_', String.raw`[\w+/=]{60,}`],
  ['newrelic-key', 'NRAK-|NRII-|NRAA-', urlSafe(27)],
  ['dynatrace-token', 'dt0c01.|dt0s01.|dt0s02.', String.raw`[A-Z\d]{8,24}\.[A-Z\d]{64,}`],
  ['posthog-key', 'phx_', alnum(40)],
  // Payments and shops
  ['stripe-key', 'sk_live_|sk_test_|rk_live_|rk_test_', alnum(16)],
  ['stripe-key', 'whsec_', base64(24)],
  ['square-token', 'sq0atp-|sq0csp-', urlSafe(22)],
  ['braintree-token', 'access_token$production$', String.raw`[a-z\d]{16}\$${hex(32)}`],
  ['shopify-token', 'shpat_|shpca_|shppa_|shpss_', hex(32)],
  ['shippo-token', 'shippo_live_|shippo_test_', hex(40)],
  ['easypost-key', 'EZAK|EZTK', String.raw`[A-Za-z\d]{54}\b`],
  ['flutterwave-key', 'FLWSECK-|FLWSECK_TEST-', `${hex(32)}(?:-X)?`],
  // Messages and work
  ['slack-token', 'xoxb-|xoxp-|xoxa-|xoxe-|xoxo-|xoxr-|xoxs-|xoxc-|xapp-', String.raw`\d[\w-]{10,}`],
  ['twilio-key', 'SK', String.raw`[a-f\d]{32}\b`],
  ['sendgrid-key', 'SG.', String.raw`[\w-]{16,32}\.${urlSafe(32)}`],
  ['mailgun-key', 'key-', String.raw`[a-f\d]{32}\b`],
  ['brevo-key', 'xkeysib-|xsmtpsib-', String.raw`[a-f\d]{64}-${alnum(16)}`],
  ['resend-key', 're_', String.raw`[A-Za-z\d]{8}_${alnum(24)}`],
  ['notion-token', 'ntn_|secret_', alnum(43)],
  ['linear-key', 'lin_api_|lin_oauth_', alnum(40)],
  ['figma-token', 'figd_', urlSafe(40)],
  ['airtable-token', 'pat', String.raw`[A-Za-z\d]{14}\.${hex(64)}`],
  ['hubspot-token', 'pat-na1-|pat-na2-|pat-eu1-', UUID],
  ['dropbox-token', 'sl.', String.raw`(?:u\.)?${urlSafe(130)}`],
  ['contentful-token', 'CFPAT-', urlSafe(40)],
  ['typeform-token', 'tfp_', String.raw`\w{44,}`],
  ['mapbox-token', 'sk.eyJ', dotted(60)],
];

/** Base64 holds any four letters by chance, and words end in shorter prefixes. A literal `\n` or an escape is no word. */
const WORD_START = String.raw`(?:(?<![A-Za-z\d])|(?<=\\[nrt]|%[\dA-F]{2}|\[[\d;]{0,12}[mK]|[xX]{5}|[Ee]xample|EXAMPLE|placeholder))`;
const standsOut = (prefix: string) => prefix !== 'key-' && prefix.length >= (/[\W_]/.test(prefix) ? 4 : 6);
const escaped = (prefix: string) => prefix.replace(/[.$]/g, '\\$&');

function tokenFormat([id, prefixes, rest]: (typeof TOKENS)[number]): SecretFormat {
  const starts = prefixes.split('|').map((prefix) => (standsOut(prefix) ? '' : WORD_START) + escaped(prefix));
  let shape: RegExp | undefined;
  const format = patternFormat({
    id,
    triggers: prefixes,
    pattern: `(?:${starts.join('|')})${rest}`,
    accepts(token) {
      const prefix = prefixes.split('|').find((start) => token.startsWith(start)) ?? '';
      const body = token.slice(prefix.length);
      const kept = withoutFiller(body);
      // Filler that replaces a part of a token makes it a sample. Filler that is added to a whole one does not.
      shape ??= new RegExp(stackSafe(`^${rest}`));
      if (kept !== body && !shape.test(kept) && !(kept.length >= 20 && looksRandom(kept))) return false;
      if (prefix === 'sk-') return looksRandom(kept) && /[A-Za-z\d]{16}|[A-Z].*\d.*[A-Z]/.test(kept.slice(0, 200));
      return entropyOf(kept) >= 2 && (!/[_.-]|[a-z]{3}[A-Z][a-z]{3}/.test(kept) || wordShare(kept) < 0.9);
    },
  });
  return { ...format, exact: true };
}

const shaped = (id: string, triggers: string, pattern: string) =>
  patternFormat({ id, triggers, pattern, accepts: (secret) => looksRandom(withoutFiller(secret)) });

/** Secrets that their own shape gives away. */
export const PROVIDER_FORMATS: readonly SecretFormat[] = [
  PRIVATE_KEY,
  // A PEM key in base64 once more, as in a kubeconfig, and OpenSSH's key without its first line.
  shaped(
    'private-key',
    'LS0tLS1CRUdJTi|b3BlbnNzaC1rZXktdjE',
    String.raw`(?:LS0tLS1CRUdJTi(?=\w{0,20}(?:UFJJVkFURSBLRV|BSSVZBVEUgS0V|QUklWQVRFIEtF))|b3BlbnNzaC1rZXktdjE)${base64(40)}`,
  ),
  ...TOKENS.map(tokenFormat),
  patternFormat({
    id: 'jwt',
    triggers: 'eyJ',
    // It takes the whole run whether or not the dots follow, so that a run of `eyJ` is read once.
    pattern: String.raw`eyJ[\w-]{8,}(?:\.[\w-]*){0,4}(?<!\.)`,
    accepts: (token) => /^[\w-]+\.(?:ey[\w-]+\.[\w-]{8}|[\w-]*\.[\w-]{16}\.[\w-]+\.[\w-]{16})/.test(token),
  }),
  shaped('telegram-token', ':AA', String.raw`(?<=(?<before>\d{8,10}))(:AA[\w-]{33,})`),
  shaped('azure-secret', '7Q~|8Q~', String.raw`(?<=(?<![\w~])(?<before>[\w~.-]{3}))(\dQ~[\w~.-]{31,34})`),
  shaped('terraform-token', '.atlasv1.', String.raw`(?<=(?<before>[A-Za-z\d]{14}))(\.atlasv1\.[\w=-]{60,})`),
  shaped('mailchimp-key', '-us1', String.raw`(?<=\b(?<before>[a-f\d]{32}))(-us\d\d?)\b`),
  shaped('discord-token', '.G', String.raw`(?<=\b(?<before>[MNO][A-Za-z\d]{23,25}))(\.G[\w-]{5}\.[\w-]{27,})`),
  shaped(
    'webhook',
    'hooks.slack.com/|/api/webhooks/|/webhookb2/|/bot/v2/hook/',
    String.raw`(?:hooks\.slack\.com/(?:services|workflows|triggers)|(?<=discord(?:app)?\.com)/api/webhooks|/webhookb2|/bot/v2/hook)/([\w/@-]{20,})`,
  ),
];
