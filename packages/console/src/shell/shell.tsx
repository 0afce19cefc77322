import './shell.css';
import type { ControlsInForce } from '@checkrein/sdk/wire';
import { CompassIcon } from 'lucide-react';
import { Component, type ReactNode, Suspense } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { NewestAlert } from '../alerts/alert-notice.tsx';
import { api } from '../api/client.ts';
import { useLive } from '../api/live.ts';
import { useApi, useChange } from '../api/queries.ts';
import { useMessages } from '../i18n/i18n.ts';
import { useKeyboard } from '../keyboard/shortcuts.ts';
import { Button } from '../ui/button.tsx';
import { PageHeader } from '../ui/layout.tsx';
import { EmptyState, ErrorState, Loading, Notice } from '../ui/states.tsx';
import { PulseContext } from './attention.ts';
import { messages } from './messages.ts';
import { PAGES } from './pages.ts';
import { Sidebar } from './sidebar.tsx';

/** A page fails to load once an upgrade has replaced its file. Loading the whole console again mends that. */
class PageBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};
  static getDerivedStateFromError = (error: Error) => ({ error });

  override render() {
    const { error } = this.state;
    return error ? <ErrorState error={error} retry={() => location.reload()} /> : this.props.children;
  }
}

function HaltNotice() {
  const t = useMessages(messages);
  const { data } = useApi<ControlsInForce>('/api/controls', { on: ['controls'] });
  const resume = useChange(() => api.post('/api/controls/resume'));
  const halt = data?.halts.find(({ agent, session }) => !agent && !session);
  if (!halt) return null;
  return (
    <Notice tone="danger" action={<Button onClick={() => resume.mutate()}>{t.resume}</Button>}>
      <strong>{t.halted}</strong> <bdi>{halt.reason}</bdi>
    </Notice>
  );
}

export function Shell() {
  const t = useMessages(messages);
  const { isConnected, ...pulse } = useLive();
  const [path] = useLocation();
  useKeyboard();
  return (
    <PulseContext value={pulse}>
      <a className="skip" href="#content">
        {t.skip}
      </a>
      <Sidebar pulse={pulse} isConnected={isConnected} />
      <main id="content" className="content">
        <PageBoundary key={path.split('/')[1]}>
          <Suspense fallback={<Loading />}>
            <Switch>
              {PAGES.map(({ path, component: Page }) => (
                <Route key={path} path={path}>
                  <Page />
                </Route>
              ))}
              <Route path="/">
                <Redirect to="/inbox" replace />
              </Route>
              <Route>
                <PageHeader title="404" />
                <EmptyState icon={CompassIcon} title={t.notFound}>
                  {t.notFoundHelp}
                </EmptyState>
              </Route>
            </Switch>
          </Suspense>
        </PageBoundary>
        <div className="alerts stack" role="alert">
          <NewestAlert />
          {isConnected ? (
            <HaltNotice />
          ) : (
            <Notice tone="warning">
              {t.offlineHelp} <code>checkrein daemon start</code>
            </Notice>
          )}
        </div>
      </main>
    </PulseContext>
  );
}
