import type { AlertRecord } from '@checkrein/sdk/wire';
import { useState } from 'react';
import { useMessages } from '../i18n/i18n.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/layout.tsx';
import { AlertNotice } from './alert-notice.tsx';
import { messages } from './messages.ts';

const SHOWN_AT_FIRST = 5;

/** The open ones come first. */
export function AlertCard({ alerts }: { alerts: AlertRecord[] }) {
  const t = useMessages(messages);
  const [showsAll, setShowsAll] = useState(false);
  const sorted = alerts.toSorted((a, b) => Number(Boolean(a.dismissed_at)) - Number(Boolean(b.dismissed_at)));
  const shown = showsAll ? sorted : sorted.slice(0, SHOWN_AT_FIRST);
  const more = shown.length < alerts.length && (
    <Button onClick={() => setShowsAll(true)}>{t.showAll(alerts.length)}</Button>
  );
  return (
    <Card title={t.title} actions={more}>
      {shown.map((alert) => (
        <AlertNotice key={alert.id} alert={alert} />
      ))}
      {alerts.length === 0 && (
        <p className="muted">
          {t.none} <code>checkrein channels add</code>
        </p>
      )}
    </Card>
  );
}
