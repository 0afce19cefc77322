import './sign-in.css';
import { useEffect } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { ApiError, api, proof } from '../api/client.ts';
import { useChange } from '../api/queries.ts';
import { useMessages } from '../i18n/i18n.ts';
import { useTabTitle } from '../shell/attention.ts';
import { Logo } from '../shell/logo.tsx';
import { Preferences } from '../shell/preferences.tsx';
import { Button } from '../ui/button.tsx';
import { CodeBlock } from '../ui/code.tsx';
import { Field } from '../ui/field.tsx';
import { Loading, Notice, useErrorText } from '../ui/states.tsx';
import { messages } from './messages.ts';

/** A link's secret is in the fragment, which reaches no proxy's log and no chat program's preview. */
export const linkInAddress = (): string => new URLSearchParams(location.hash.slice(1)).get('link') ?? '';

/** Without a URL the command opens this machine's daemon, which is only ever at this address. */
const COMMAND = `checkrein console${location.hostname === '127.0.0.1' ? '' : ` --url ${location.origin} --key KEY`}`;

export function SignInPage({ link }: { link: string }) {
  const t = useMessages(messages);
  const textOf = useErrorText();
  useTabTitle(t.title);
  const { mutate, error, variables, isPending } = useChange(
    (means: { key?: string; link?: string }) => api.post<{ proof: string }>('/api/console/session', means),
    { quiet: true, onDone: (session) => proof.set(session.proof) },
  );
  useEffect(() => {
    const forget = () => navigate(location.pathname + location.search, { replace: true });
    if (link) mutate({ link }, { onSettled: forget });
  }, [link, mutate]);
  if (link) return <Loading />;

  const faults: Record<number, string> = { 403: variables?.link ? t.spentLink : t.wrongKey, 429: t.limited };
  const isRefused = error instanceof ApiError && error.code === 'SIGN_IN_FAILED';
  return (
    <main className="sign-in">
      <Logo />
      <form className="card stack" action={(form) => mutate({ key: String(form.get('key')) })}>
        <h1>{t.title}</h1>
        <div role="alert">
          {error && <Notice tone="danger">{isRefused ? faults[error.status] : textOf(error)}</Notice>}
        </div>
        <p className="muted">{t.byLink}</p>
        <CodeBlock text={COMMAND} />
        <Field label={t.key}>
          <input name="key" type="password" autoComplete="off" required />
        </Field>
        <Button type="submit" tone="primary" busy={isPending}>
          {t.title}
        </Button>
      </form>
      <div className="row">
        <Preferences />
      </div>
    </main>
  );
}
