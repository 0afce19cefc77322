import { useEffect } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { proof } from '../api/client.ts';
import { queryClient } from '../api/queries.ts';
import { language } from '../i18n/i18n.ts';
import { linkInAddress, SignInPage } from '../sign-in/sign-in-page.tsx';
import { Shell } from './shell.tsx';
import { theme } from './theme.ts';

export function App() {
  const session = proof.useValue();
  const link = useLocationProperty(linkInAddress);
  const [lang, scheme] = [language.useValue(), theme.useValue()];
  useEffect(() => {
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = scheme;
  }, [lang, scheme]);
  useEffect(() => () => void (session && queryClient.removeQueries()), [session]);
  return session && !link ? <Shell key={session} /> : <SignInPage link={link} />;
}
