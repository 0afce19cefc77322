import type { ChainStatus } from '@checkrein/sdk/wire';
import { RefreshCwIcon, ShieldAlertIcon, ShieldCheckIcon, ShieldIcon } from 'lucide-react';
import { useEffect } from 'react';
import { api } from '../api/client.ts';
import { useApi, useChange } from '../api/queries.ts';
import { useFormats } from '../i18n/formats.ts';
import { useMessages } from '../i18n/i18n.ts';
import { IconButton } from '../ui/button.tsx';
import { Untrusted } from '../ui/code.tsx';
import { Notice } from '../ui/states.tsx';
import { RelativeTime } from '../ui/time.tsx';
import { messages } from './messages.ts';

const POLL_MS = 1000;

const useStatus = () => useApi<ChainStatus>('/api/ledger/status', { on: ['ledger'] });

export function ChainSeal() {
  const t = useMessages(messages);
  const { number } = useFormats();
  const { data, refetch } = useStatus();
  const verifying = useChange(() => api.get('/api/ledger/verify'));
  useEffect(() => {
    if (!data?.checking) return;
    const timer = setInterval(refetch, POLL_MS);
    return () => clearInterval(timer);
  }, [data?.checking, refetch]);
  if (!data) return null;

  const { report, checked_at } = data;
  const isChecking = data.checking || verifying.isPending;
  const [tone, Icon, verdict] = !report
    ? (['neutral', ShieldIcon, t.unchecked] as const)
    : report.ok
      ? (['success', ShieldCheckIcon, t.intact] as const)
      : (['danger', ShieldAlertIcon, t.chainBroken] as const);
  return (
    <div className="chain-seal" data-tone={tone}>
      <Icon />
      <div>
        <strong>{isChecking ? t.checking : verdict}</strong>
        {report && checked_at && (
          <div className="muted">
            {t.checked(number(report.entries))} · <RelativeTime at={checked_at} />
          </div>
        )}
      </div>
      <IconButton icon={RefreshCwIcon} label={t.verify} onClick={() => isChecking || verifying.mutate()} />
    </div>
  );
}

export function ChainProblems() {
  const t = useMessages(messages);
  const problems = useStatus().data?.report?.problems ?? [];
  if (problems.length === 0) return null;
  return (
    <Notice tone="danger">
      <strong>{t.broken}</strong> <Untrusted text={problems.map(({ message }) => message).join(' ')} />
    </Notice>
  );
}
