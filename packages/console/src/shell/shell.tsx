import './shell.css';
import type { ControlsInForce } from '@checkrein/sdk/wire';
import { CompassIcon, LockIcon } from 'lucide-react';
import { Component, type ReactNode, Suspense } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { NewestAlert } from '../alerts/alert-notice.tsx';
import { useCaller } from '../api/caller.ts';
import { api } from '../api/client.ts';
import { useLive } from '../api/live.ts';
import { useApi, useChange } from '../api/queries.ts';
import { useMessages } from '../i18n/i18n.ts';
import { useKeyboard } from '../keyboard/shortcuts.ts';
import { Button } from '../ui/button.tsx';
import { Untrusted } from '../ui/code.tsx';
import { PageHeader } from '../ui/layout.tsx';
import { EmptyState, ErrorState, Loading, Notice } from '../ui/states.tsx';
import { approversShare, PulseContext } from './attention.ts';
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
  const { isAdmin } = useCaller();
  const halt = data?.halts.find(({ agent, session }) => !agent && !session);
  if (!halt) return null;
  return (
    <Notice tone="danger" action={isAdmin && <Button onClick={() => resume.mutate()}>{t.resume}</Button>}>
      <strong>{t.halted}</strong> <Untrusted text={halt.reason ?? ''} />
    </Notice>
  );
}

function ForAdmins({ children }: { children: ReactNode }) {
  const t = useMessages(messages);
  const { isPending, isApprover } = useCaller();
  if (isPending) return <Loading />;
  if (!isApprover) return children;
  return (
    <>
      <PageHeader title="403" />
      <EmptyState icon={LockIcon} title={t.forAdmins}>
        {t.forAdminsHelp}
      </EmptyState>
    </>
  );
}

export function Shell() {
  const t = useMessages(messages);
  const { isConnected, ...all } = useLive();
  const pulse = useCaller().isApprover ? approversShare(all) : all;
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
                  {path === '/inbox' ? (
                    <Page />
                  ) : (
                    <ForAdmins>
                      <Page />
                    </ForAdmins>
                  )}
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
