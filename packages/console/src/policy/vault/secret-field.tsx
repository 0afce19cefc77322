import type { SecretRecord } from '@checkrein/sdk/wire';
import { useApi } from '../../api/queries.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Field } from '../../ui/field.tsx';
import { messages } from './messages.ts';

export const useSecrets = () => useApi<{ secrets: SecretRecord[] }>('/api/vault', { on: ['vault'] });

/** A channel's credentials are changed with their channel. */
export const isOwnSecret = ({ name }: SecretRecord) => !name.startsWith('CHECKREIN_CHANNEL_');

/** Picks a secret by its name, as the form's `secret`. */
export function SecretField({ label, chosen = '' }: { label: string; chosen?: string }) {
  const t = useMessages(messages);
  const names = new Set([
    '',
    chosen,
    ...(useSecrets()
      .data?.secrets.filter(isOwnSecret)
      .map(({ name }) => name) ?? []),
  ]);
  return (
    <Field label={label}>
      <select name="secret" defaultValue={chosen}>
        {[...names].map((name) => (
          <option key={name} value={name}>
            {name || t.noSecret}
          </option>
        ))}
      </select>
    </Field>
  );
}
