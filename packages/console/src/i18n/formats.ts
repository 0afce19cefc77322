import { type Language, language } from './i18n.ts';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function formatsFor(locale: Language) {
  const relative = new Intl.RelativeTimeFormat(locale, { numeric: 'auto', style: 'narrow' });
  const moment = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'medium' });
  const clock = new Intl.DateTimeFormat(locale, { timeStyle: 'medium', hourCycle: 'h23' });
  return {
    number: new Intl.NumberFormat(locale).format,
    compact: new Intl.NumberFormat(locale, { notation: 'compact', maximumFractionDigits: 1 }).format,
    dollars: new Intl.NumberFormat(locale, { style: 'currency', currency: 'USD' }).format,
    moment: (at: string) => moment.format(new Date(at)),
    clock: (at: string) => clock.format(new Date(at)),
    relative(at: string, now: number) {
      const seconds = (Date.parse(at) - now) / 1000;
      const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? [];
      return unit && size ? relative.format(Math.round(seconds / size), unit) : relative.format(0, 'second');
    },
  };
}

const made: Partial<Record<Language, ReturnType<typeof formatsFor>>> = {};

/** Numbers and times in the chosen language. */
export function useFormats() {
  const locale = language.useValue();
  made[locale] ??= formatsFor(locale);
  return made[locale];
}
