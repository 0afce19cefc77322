import {
  InboxIcon,
  type LucideIcon,
  RadarIcon,
  ScrollTextIcon,
  ShieldCheckIcon,
  SlidersHorizontalIcon,
  UsersIcon,
} from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import type { Translated } from '../i18n/i18n.ts';

interface Page {
  /** In wouter's spelling. */
  path: string;
  /** It sets the tab's title with `PageHeader`. */
  component: ComponentType;
  /** Its place in the menu. `g`, then `key`, leads there. */
  menu?: { href: string; label: Translated; icon: LucideIcon; key: string };
}

/** Every page, in the menu's order. Each loads when it is first shown. */
export const PAGES: Page[] = [
  {
    path: '/inbox',
    component: lazy(() => import('../inbox/inbox-page.tsx')),
    menu: { href: '/inbox', label: { en: 'Inbox', zh: '收件箱' }, icon: InboxIcon, key: 'i' },
  },
  { path: '/pair/:id', component: lazy(() => import('../inbox/pairing-page.tsx')) },
  { path: '/fleet/session', component: lazy(() => import('../fleet/session-page.tsx')) },
  {
    path: '/fleet/:tab?',
    component: lazy(() => import('../fleet/fleet-page.tsx')),
    menu: { href: '/fleet', label: { en: 'Fleet', zh: '智能体' }, icon: RadarIcon, key: 'f' },
  },
  {
    path: '/decisions/:tab?',
    component: lazy(() => import('../decisions/decisions-page.tsx')),
    menu: { href: '/decisions', label: { en: 'Decisions', zh: '决策' }, icon: ScrollTextIcon, key: 'd' },
  },
  {
    path: '/policy/:tab?',
    component: lazy(() => import('../policy/policy-page.tsx')),
    menu: { href: '/policy', label: { en: 'Policy', zh: '策略' }, icon: SlidersHorizontalIcon, key: 'p' },
  },
  {
    path: '/security/:tab?',
    component: lazy(() => import('../security/security-page.tsx')),
    menu: { href: '/security', label: { en: 'Security', zh: '安全' }, icon: ShieldCheckIcon, key: 's' },
  },
  {
    path: '/team/:tab?',
    component: lazy(() => import('../team/team-page.tsx')),
    menu: { href: '/team', label: { en: 'Team', zh: '团队' }, icon: UsersIcon, key: 't' },
  },
];
