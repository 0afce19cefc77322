import type { AlertList, AlertRecord } from '@checkrein/sdk/wire';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useCaller } from '../api/caller.ts';
import { api, route } from '../api/client.ts';
import { useApi, useChange } from '../api/queries.ts';
import { language, useMessages } from '../i18n/i18n.ts';
import { Button } from '../ui/button.tsx';
import { Untrusted } from '../ui/code.tsx';
import { Notice } from '../ui/states.tsx';
import { RelativeTime } from '../ui/time.tsx';
import { messages } from './messages.ts';

/** Alerts are for admins. */
export function useAlerts() {
  const enabled = useCaller().isAdmin;
  return useApi<AlertList>('/api/alerts', { query: { status: 'all' }, on: ['alert'], enabled });
}

export function AlertNotice({ alert, children }: { alert: AlertRecord; children?: ReactNode }) {
  const t = useMessages(messages);
  const lang = language.useValue();
  const dismiss = useChange(() => api.post(route`/api/alerts/${alert.id}/dismiss`));
  const tone = alert.severity === 'critical' ? 'danger' : 'warning';
  const action = alert.dismissed_at ? (
    <span className="muted">{t.dismissed}</span>
  ) : (
    <Button busy={dismiss.isPending} onClick={() => dismiss.mutate()}>
      {t.dismiss}
    </Button>
  );
  return (
    <Notice tone={alert.dismissed_at ? 'neutral' : tone} action={action}>
      <Untrusted text={alert.text[lang]} />{' '}
      <span className="muted">
        <RelativeTime at={alert.created_at} />
      </span>{' '}
      {children}
    </Notice>
  );
}

/** The newest open alert, over every page but the one that lists them all. */
export function NewestAlert() {
  const t = useMessages(messages);
  const [path] = useLocation();
  const [newest, ...others] = useAlerts().data?.alerts.filter(({ dismissed_at }) => !dismissed_at) ?? [];
  if (!newest || /^\/security(?:\/overview)?\/?$/.test(path)) return null;
  return (
    <AlertNotice alert={newest}>
      {others.length > 0 && <Link href="/security">{t.more(others.length)}</Link>}
    </AlertNotice>
  );
}
