/** Where a provider's tokens belong, by the first word of their format's id, if that is not simply NAME.com. */
const DOMAINS: Record<string, string> = {
  alibaba: 'aliyuncs.com aliyun.com',
  artifactory: 'jfrog.io',
  atlassian: 'atlassian.net bitbucket.org',
  aws: 'amazonaws.com amazonaws.com.cn amazon.com',
  azure: 'windows.net microsoft.com microsoftonline.com azure.net azurewebsites.net',
  bedrock: 'amazonaws.com',
  databricks: 'azuredatabricks.net',
  discord: 'discordapp.com',
  docker: 'docker.io',
  dropbox: 'dropboxapi.com',
  github: 'githubusercontent.com ghcr.io ghe.com',
  google: 'googleapis.com gstatic.com googleusercontent.com firebaseio.com',
  grafana: 'grafana.net',
  hubspot: 'hubapi.com',
  huggingface: 'huggingface.co hf.co',
  langsmith: 'langchain.com',
  linear: 'linear.app',
  mailgun: 'mailgun.net',
  npm: 'npmjs.org npmjs.com',
  // Many services give out keys in OpenAI's format.
  openai: 'openrouter.ai deepseek.com moonshot.cn moonshot.ai aliyuncs.com siliconflow.cn stability.ai',
  pypi: 'pypi.org',
  sentry: 'sentry.io',
  shopify: 'myshopify.com',
  sonar: 'sonarcloud.io',
  supabase: 'supabase.co',
  telegram: 'telegram.org',
  tencent: 'myqcloud.com tencentcloudapi.com',
  vault: 'hashicorp.cloud',
  webhook: 'slack.com discord.com discordapp.com office.com feishu.cn larksuite.com dingtalk.com qq.com',
  xai: 'x.ai',
};
const SELF_HOSTED = /^(gitlab|vault|sentry|grafana|sonar)\.(?!com\.|io\.)/;

const isAtOrBelow = (host: string, domain: string) => host === domain || host.endsWith(`.${domain}`);

/** Whether a token of this format is at home on the host. */
export function isIssuer(host: string, format: string): boolean {
  const [provider = ''] = format.split('-');
  const known = DOMAINS[provider]?.split(' ') ?? [`${provider}.io`, `${provider}.ai`];
  return (
    SELF_HOSTED.exec(host)?.[1] === provider ||
    [`${provider}.com`, ...known].some((domain) => isAtOrBelow(host, domain))
  );
}

/** Whether a token's claims name the host's site, as its issuer or its audience. */
export function namesSite(claims: string, host: string): boolean {
  const site = /[^.]+\.(?:(?:com?|org|net|gov|ac)\.[a-z]{2}|[^.]+)$/.exec(host.slice(-255))?.[0];
  return [...claims.matchAll(/[/"]([\w.-]+)(?=[/":])/g)].some(([, name = '']) => site && isAtOrBelow(name, site));
}
