import type { Pulse } from '@checkrein/sdk/wire';
import { KeyboardIcon, UserIcon } from 'lucide-react';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useCaller } from '../api/caller.ts';
import { language, useMessages } from '../i18n/i18n.ts';
import { activeShortcuts, useShortcuts } from '../keyboard/shortcuts.ts';
import { Keys, StatusDot } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { Untrusted } from '../ui/code.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { attentionOf } from './attention.ts';
import { Logo } from './logo.tsx';
import { messages } from './messages.ts';
import { PAGES } from './pages.ts';
import { Preferences } from './preferences.tsx';
import { SignOut } from './sign-out.tsx';

const MENU = PAGES.flatMap(({ menu }) => menu ?? []);

export function Sidebar({ pulse, isConnected }: { pulse: Pulse; isConnected: boolean }) {
  const t = useMessages(messages);
  const lang = language.useValue();
  const [location, navigate] = useLocation();
  const [isHelping, setHelping] = useState(false);
  const me = useCaller();
  const menu = me.isApprover ? MENU.filter(({ href }) => href === '/inbox') : MENU;
  useShortcuts([
    ...menu.map(({ href, label, key }) => ({
      keys: `g ${key}`,
      label: t.goTo(label[lang]),
      run: () => navigate(href),
    })),
    { keys: '[Shift]+?', label: t.shortcuts, run: () => setHelping(true) },
  ]);
  const attention = isConnected ? attentionOf(pulse) : 'idle';
  const status = { waiting: t.waiting(pulse.waiting), working: t.working(pulse.working), idle: t.quiet }[attention];

  return (
    <header className="sidebar">
      <Logo />
      <nav aria-label={t.pages}>
        {menu.map(({ href, label, icon: Icon }) => (
          <Link key={href} href={href} aria-current={location.startsWith(href) ? 'page' : undefined}>
            <Icon />
            <span>{label[lang]}</span>
            {href === '/inbox' && pulse.requests > 0 && <b className="nav-count">{pulse.requests}</b>}
            {href === '/fleet' && attention !== 'idle' && <StatusDot state={attention} />}
          </Link>
        ))}
      </nav>
      <p className="sidebar-status" role="status">
        <StatusDot state={attention} />
        {isConnected ? status : t.offline}
      </p>
      <p className="sidebar-user" title={t.signedInAs}>
        <UserIcon />
        <Untrusted text={me.name ?? ''} />
      </p>
      <div className="sidebar-tools">
        <Preferences />
        <IconButton icon={KeyboardIcon} label={t.shortcuts} className="wide-only" onClick={() => setHelping(true)} />
        <SignOut />
      </div>
      {isHelping && (
        <Dialog title={t.shortcuts} onClose={() => setHelping(false)}>
          <dl className="shortcuts">
            {activeShortcuts().map(({ keys, label }) => (
              <div key={keys}>
                <dt>{label}</dt>
                <dd>
                  <Keys keys={keys} />
                </dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </header>
  );
}
