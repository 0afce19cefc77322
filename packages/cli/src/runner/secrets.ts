import { UsageError } from 'clipanion';
import { adminClient } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import type { Launch } from './child.ts';
import { maskedOutput } from './masked-output.ts';

const WANTED = /^(?:([A-Za-z_]\w*)=)?([A-Za-z_][\w-]*)$/;

/**
 * Reads `--secret LABEL` and `--secret VARIABLE=LABEL`. The values are fetched later, once the command may run.
 * @throws for any other form, which is not repeated: it may be a value.
 */
export function withSecrets(context: Context, launch: Launch, agent: string, wanted: readonly string[]): Launch {
  if (process.platform === 'win32') throw new Error('--secret needs Linux, macOS or WSL.');
  const pairs = wanted.map((text) => {
    const [, variable, name] = WANTED.exec(text) ?? [];
    if (!name) throw new UsageError('--secret takes LABEL or VARIABLE=LABEL, where LABEL names a secret in the vault.');
    return { variable: variable ?? name.replaceAll('-', '_'), name };
  });
  return async (argv, place) => {
    const { vault } = await adminClient(context);
    const released = pairs.map(async ({ variable, name }) => {
      const { value } = await vault.release({ name, agent_id: agent, use: 'env' });
      return [variable, value] as const;
    });
    const secrets = Object.fromEntries(await Promise.all(released));
    const masked = [process.stdout, process.stderr].map((stream) => maskedOutput(Object.values(secrets), stream));
    const ending = launch(argv, { ...place, env: { ...place.env, ...secrets }, outputs: masked.map(({ fd }) => fd) });
    return ending.finally(() => Promise.all(masked.map(({ close }) => close())));
  };
}
