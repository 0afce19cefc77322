/** A session is incognito by its id, so that every server, and every record of it, can tell without a look-up. */
export const INCOGNITO_PREFIX = 'incognito_';

export const isIncognito = (session: string | null | undefined): boolean =>
  session?.startsWith(INCOGNITO_PREFIX) ?? false;

export const asIncognito = (session: string): string => (isIncognito(session) ? session : INCOGNITO_PREFIX + session);
