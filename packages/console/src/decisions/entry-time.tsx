import { useFormats } from '../i18n/formats.ts';
import { language } from '../i18n/i18n.ts';

const DAYS = {
  en: new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric' }),
  zh: new Intl.DateTimeFormat('zh', { month: 'short', day: 'numeric' }),
};

/** The time of day, after its date unless that is today. */
export function EntryTime({ at }: { at: string }) {
  const { clock, moment } = useFormats();
  const days = DAYS[language.useValue()];
  const date = new Date(at);
  // A row that was tampered with may hold anything.
  if (Number.isNaN(date.getTime())) return null;
  const isToday = date.toDateString() === new Date().toDateString();
  return (
    <time className="entry-time" dateTime={at} title={moment(at)}>
      {!isToday && `${days.format(date)}, `}
      {clock(at)}
    </time>
  );
}
