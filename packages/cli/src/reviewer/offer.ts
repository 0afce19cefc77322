import { staysOffline } from '@checkrein/install';
import type { Context } from '../context.ts';
import { agrees, hasTerminal } from '../installer/confirm.ts';
import { printable } from '../report/printable.ts';

const PROVIDERS = [
  { protocol: 'anthropic', keyEnv: 'ANTHROPIC_API_KEY', urlEnv: 'ANTHROPIC_BASE_URL', model: 'claude-haiku-4-5' },
  { protocol: 'openai', keyEnv: 'OPENAI_API_KEY', urlEnv: 'OPENAI_BASE_URL', model: 'gpt-4.1-mini' },
] as const;

/** Offers the provider whose key is in the user's environment. Only a yes typed at this very question sets it up. */
export async function offerReviewer(context: Context, { yes, json }: { yes: boolean; json: boolean }): Promise<void> {
  const provider = PROVIDERS.find(({ keyEnv }) => context.env[keyEnv]);
  if (!provider || yes || json || !hasTerminal(context) || context.env.CHECKREIN_URL || staysOffline(context)) return;
  const { adminClient } = await import('../access/admin-client.ts');
  const { setReviewer } = await import('./run-reviewer.ts');
  if ((await (await adminClient(context)).reviewer.get()).reviewer) return;
  const { protocol, keyEnv, urlEnv, model } = provider;
  const url = context.env[urlEnv] || undefined;
  const { urlOf } = await import('@checkrein/sdk/reviewer');
  context.stderr.write(
    `\nA model can settle routine asks for you. Your messages and the agent's tool calls would go, redacted, to ` +
      `${printable(urlOf({ protocol, url, model }))}, at the cost of your ${keyEnv}, which the vault would keep.\n`,
  );
  if (await agrees(context, `Use ${model} as the reviewer?`))
    await setReviewer(context, { protocol, model, url, keyEnv, json });
}
