import { LanguagesIcon, SunMoonIcon } from 'lucide-react';
import { language, useMessages } from '../i18n/i18n.ts';
import { IconButton } from '../ui/button.tsx';
import { messages } from './messages.ts';
import { switchTheme } from './theme.ts';

export function Preferences() {
  const t = useMessages(messages);
  const switchLanguage = () => language.set(language.get() === 'en' ? 'zh' : 'en');
  return (
    <>
      <IconButton icon={LanguagesIcon} label={t.otherLanguage} onClick={switchLanguage} />
      <IconButton icon={SunMoonIcon} label={t.theme} onClick={switchTheme} />
    </>
  );
}
