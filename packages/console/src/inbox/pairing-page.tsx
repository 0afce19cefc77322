import type { PairingRecord } from '@checkrein/sdk/wire';
import { useParams } from 'wouter';
import { route } from '../api/client.ts';
import { useApi } from '../api/queries.ts';
import { useMessages } from '../i18n/i18n.ts';
import { PageHeader } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';
import { useAnswers } from './answers.ts';
import { messages } from './messages.ts';
import { PairingCard } from './pairing-card.tsx';

const STANDINGS = { pending: undefined, approved: 'paired', expired: 'pairingOver' } as const;

/** Where an agent's `pairing_url` leads. */
export default function PairingPage() {
  const t = useMessages(messages);
  const { id = '' } = useParams();
  const reading = useApi<{ pairing: PairingRecord }>(route`/api/pairings/${id}`, { on: ['inbox'] });
  const { standings, answer } = useAnswers();
  return (
    <>
      <PageHeader title={t.pairingTitle} />
      <Loaded from={reading}>
        {({ pairing }) => (
          <PairingCard pairing={pairing} state={{ id, answer, standing: standings[id] ?? STANDINGS[pairing.status] }} />
        )}
      </Loaded>
    </>
  );
}
