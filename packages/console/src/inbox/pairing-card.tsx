import type { PairingRecord } from '@checkrein/sdk/wire';
import { KeyRoundIcon } from 'lucide-react';
import { useState } from 'react';
import { api, route } from '../api/client.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { CodeBlock, Untrusted } from '../ui/code.tsx';
import { Field } from '../ui/field.tsx';
import { RelativeTime } from '../ui/time.tsx';
import { type CardState, InboxCard } from './inbox-card.tsx';
import { messages } from './messages.ts';

export function PairingCard({ pairing, state }: { pairing: PairingRecord; state: CardState }) {
  const t = useMessages(messages);
  const [permission_level, setLevel] = useState('danger');
  const { id, answer } = state;
  const pair = () => answer(id, 'paired', () => api.post(route`/api/pairings/${id}/approve`, { permission_level }));
  const reject = () => answer(id, 'rejected', () => api.post(route`/api/pairings/${id}/reject`));
  return (
    <InboxCard
      state={state}
      agent={pairing.agent_id}
      at={pairing.created_at}
      badges={
        <Badge tone="accent" icon={KeyRoundIcon}>
          {t.pairing}
        </Badge>
      }
      actions={
        <>
          <Button tone="primary" onClick={pair}>
            {t.pair}
          </Button>
          <Button onClick={reject}>{t.reject}</Button>
        </>
      }
      aside={
        <span>
          {t.expires} <RelativeTime at={pairing.expires_at} />
        </span>
      }
    >
      {pairing.agent_name && (
        <strong>
          <Untrusted text={pairing.agent_name} />
        </strong>
      )}
      <p>{t.pairingHelp}</p>
      <CodeBlock text={pairing.fingerprint} />
      <div className="row">
        <Field label={t.level}>
          <select value={permission_level} onChange={({ target }) => setLevel(target.value)}>
            {Object.entries(t.levels).map(([level, label]) => (
              <option key={level} value={level}>
                {label}
              </option>
            ))}
          </select>
        </Field>
      </div>
    </InboxCard>
  );
}
